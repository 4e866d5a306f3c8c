"""fraudkit's GAN in Keras: the same layers, rank encoding, batches and learning rates."""

import keras
import numpy as np
import tensorflow as tf
from keras import layers
from scipy import stats

EPOCHS, BATCH, NOISE = 100, 32, 64


def stack(inputs, widths, activation, dropout, *last):
    hidden = [
        layer
        for width in widths
        for layer in (layers.Dense(width, activation), layers.Dropout(dropout), layers.BatchNormalization(momentum=0.9))
    ]
    return keras.Sequential([keras.Input((inputs,)), *hidden, *last])


def train(ranks):
    width = ranks.shape[1]
    generator = stack(NOISE, [64] * 3, "selu", 0.01, layers.Dense(width, "sigmoid"))
    discriminator = stack(width, [128] * 3, "leaky_relu", 0.2, layers.Dense(1))
    optimizers = [keras.optimizers.Adam(0.005, beta_1=0.5) for _ in range(2)]

    def descend(network, optimizer, real, loss_of):
        with tf.GradientTape() as tape:
            fake = generator(tf.random.normal((BATCH, NOISE)), training=True)
            loss = tf.reduce_mean(loss_of(discriminator(tf.concat([real, fake], 0), training=True)))
        optimizer.apply(tape.gradient(loss, network.trainable_variables), network.trainable_variables)

    @tf.function(input_signature=[tf.TensorSpec((None, width))])
    def step(real):
        softplus = tf.nn.softplus
        descend(discriminator, optimizers[0], real, lambda z: softplus(tf.concat([-z[:-BATCH], z[-BATCH:]], 0)))
        descend(generator, optimizers[1], real, lambda z: softplus(-z[-BATCH:]))

    for epoch in range(EPOCHS):
        for optimizer in optimizers:
            optimizer.learning_rate.assign(0.005 * np.sqrt(1 - epoch / EPOCHS))
        shuffled = np.random.permutation(ranks)
        for first in range(0, len(ranks), BATCH):
            step(shuffled[first : first + BATCH])
    return generator


def fit(frauds, library):
    def run():
        keras.utils.set_random_seed(1)
        return train(((stats.rankdata(frauds, axis=0) - 0.5) / len(frauds)).astype(np.float32))

    def quality(generator):
        ranks = generator(tf.random.normal((len(frauds), NOISE))).numpy()
        columns = zip(frauds.T, ranks.T)
        return np.mean([1 - stats.ks_2samp(real, np.quantile(real, made)).statistic for real, made in columns])

    return run, quality
