"""The ANN, CNN and LSTM in Keras, layer for layer as fraudkit builds them."""

import keras
import numpy as np
from keras import layers


def dense_layers(*widths):
    return [layers.Dense(width, activation="relu") for width in widths]


def convolutions(*filters):
    return [
        layer
        for count in filters
        for layer in (layers.Conv1D(count, 3, activation="relu"), layers.MaxPool1D(padding="same"))
    ]


def hidden_layers(network):
    if network == "ann":
        return dense_layers(128, 64, 32)
    as_sequence = layers.Reshape((-1, 1))
    if network == "lstm":
        return [as_sequence, layers.LSTM(64)]
    return [as_sequence, *convolutions(32, 64, 128), layers.Flatten(), *dense_layers(256, 128, 64, 32, 16)]


def roc_auc(labels, scores):
    """By ranks, because the Keras environment has no scikit-learn."""
    legitimate = np.sort(scores[labels == 0])
    below = [np.searchsorted(legitimate, scores[labels == 1], side) for side in ("left", "right")]
    return float(np.mean(below) / len(legitimate))


def keras_fit(x, y, x_test, y_test, network, epochs, batch_size, learning_rate):
    mean, deviation = x.mean(axis=0), x.std(axis=0)

    def standardised(rows):
        return ((rows - mean) / deviation).astype(np.float32)

    def run():
        keras.utils.set_random_seed(1)
        model = keras.Sequential([keras.Input(x.shape[1:]), *hidden_layers(network), layers.Dense(1)])
        loss = keras.losses.BinaryCrossentropy(from_logits=True)
        model.compile(keras.optimizers.Adam(learning_rate), loss)
        model.fit(standardised(x), y.astype(np.float32), batch_size=batch_size, epochs=epochs, verbose=0)
        return model

    def quality(model):
        return roc_auc(y_test, model.predict(standardised(x_test), batch_size=1024, verbose=0).ravel())

    return run, quality
