"""The networks in Keras, layer for layer as fraudkit builds them."""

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


def hidden_layers(network, steps):
    if network == "ann":
        return dense_layers(128, 64, 32)
    as_sequence = layers.Reshape((steps, -1) if steps else (-1, 1))
    if network == "cnn":
        return [as_sequence, *convolutions(32, 64, 128), layers.Flatten(), *dense_layers(256, 128, 64, 32, 16)]
    return [as_sequence, (layers.LSTM if network == "lstm" else layers.GRU)(64)]


class Network:
    def __init__(self, network, epochs, steps=None, validation=0):
        self.network, self.epochs, self.steps, self.validation = network, epochs, steps, validation

    def standardised(self, rows):
        return ((rows - self.mean) / self.deviation).astype(np.float32)

    def fit(self, rows, labels):
        self.mean, self.deviation = rows.mean(axis=0), np.maximum(rows.std(axis=0), 1e-12)
        keras.utils.set_random_seed(1)
        hidden = hidden_layers(self.network, self.steps)
        self.model = keras.Sequential([keras.Input(rows.shape[1:]), *hidden, layers.Dense(1, "sigmoid")])
        self.model.compile(keras.optimizers.Adam(0.001), "binary_crossentropy")
        stopping = [keras.callbacks.EarlyStopping(patience=10, restore_best_weights=True)] if self.validation else []
        self.model.fit(
            self.standardised(rows), labels.astype(np.float32), batch_size=32, epochs=self.epochs,
            validation_split=self.validation, callbacks=stopping, verbose=0,
        )
        return self

    def decision_function(self, rows):
        # Far quicker than predict on few rows, and no slower on these tables.
        return self.model.predict_on_batch(self.standardised(rows)).ravel()
