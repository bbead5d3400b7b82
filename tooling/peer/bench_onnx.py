"""The speed peer for encoder inference: bench_encoder.py's layers in ONNX Runtime, with int8 weights.

The graph is written as ONNX Runtime's transformer optimiser and dynamic quantisation would leave it: fused attention,
bias with GELU, residual sums with layer norm, and products that quantise their input as they run.
Either of its two attention operators may be the faster, so both are timed.
Prints examples a second with each, and under `examplesPerSecond` the better of the two.
"""

import argparse
import json
import statistics
import time

import numpy as np
import onnxruntime
from onnx import TensorProto, helper, numpy_helper

SHAPES = {"encoder-6x384-infer": (6, 384), "encoder-12x768-infer": (12, 768)}
BATCH, TOKENS, HEADS = 4, 256, 12
random = np.random.default_rng(0)


class Graph:
    def __init__(self):
        self.nodes, self.constants = [], []

    def constant(self, values):
        self.constants.append(numpy_helper.from_array(values, f"constant{len(self.constants)}"))
        return self.constants[-1].name

    def filled(self, size, value):
        return self.constant(np.full(size, value, np.float32))

    def quantised(self, inputs, outputs):
        """A weight and its scale."""
        weight = random.integers(-127, 128, (inputs, outputs), np.int8)
        return self.constant(weight), self.filled((), 1 / 127 / inputs**0.5)

    def node(self, operator, *inputs, outputs=1, domain="com.microsoft", **attributes):
        names = [f"node{len(self.nodes)}.{i}" for i in range(outputs)]
        self.nodes.append(helper.make_node(operator, inputs, names, domain=domain, **attributes))
        return names[0] if outputs == 1 else names

    def product(self, x, inputs, outputs):
        return self.node("DynamicQuantizeMatMul", x, *self.quantised(inputs, outputs))

    def add_and_norm(self, x, residual, width):
        gain, shift, bias = self.filled(width, 1), self.filled(width, 0), self.filled(width, 0.01)
        return self.node("SkipLayerNormalization", x, residual, gain, shift, bias, epsilon=1e-5)


def quantised_attention(graph, x, width):
    """The projection and the attention in one operator, which is what quantize_dynamic gives."""
    integers, scale, zero = graph.node("DynamicQuantizeLinear", x, outputs=3, domain="")
    weight, weight_scale = graph.quantised(width, 3 * width)
    bias = graph.filled(3 * width, 0.01)
    return graph.node("QAttention", integers, weight, bias, scale, weight_scale, "", zero, num_heads=HEADS)


def flash_attention(graph, x, width):
    """Three projections, and the operator that keeps its scores in the cache."""
    projections = [graph.product(x, width, width) for _ in range(3)]
    return graph.node("MultiHeadAttention", *projections, graph.filled(3 * width, 0.01), num_heads=HEADS)


def build(layers, width, attention):
    graph, x = Graph(), "input"
    for _ in range(layers):
        x = graph.add_and_norm(graph.product(attention(graph, x, width), width, width), x, width)
        inner = graph.node("BiasGelu", graph.product(x, width, 4 * width), graph.filled(4 * width, 0.01))
        x = graph.add_and_norm(graph.product(inner, 4 * width, width), x, width)
    ends = [[helper.make_tensor_value_info(name, TensorProto.FLOAT, (BATCH, TOKENS, width))] for name in ("input", x)]
    operators = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
    whole = helper.make_graph(graph.nodes, "encoder", *ends, graph.constants)
    return helper.make_model(whole, opset_imports=operators, ir_version=8).SerializeToString()


def measure(workload, attention, least_seconds):
    layers, width = SHAPES[workload]
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 2
    session = onnxruntime.InferenceSession(build(layers, width, attention), options, ["CPUExecutionProvider"])
    inputs = {"input": random.standard_normal((BATCH, TOKENS, width), np.float32)}
    seconds = []
    while len(seconds) < 6 or sum(seconds) < least_seconds:
        start = time.perf_counter()
        session.run(None, inputs)
        seconds.append(time.perf_counter() - start)
    return BATCH / statistics.median(seconds[2:])


ATTENTIONS = {"QAttention": quantised_attention, "MultiHeadAttention": flash_attention}

if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("workloads", nargs="*", default=list(SHAPES))
    parser.add_argument("--variant", choices=ATTENTIONS, help="time only this operator")
    parser.add_argument("--seconds", type=float, default=3)
    options = parser.parse_args()
    rates = {
        name: {w: measure(w, attention, options.seconds) for w in options.workloads}
        for name, attention in ATTENTIONS.items()
        if options.variant in (None, name)
    }
    best = {w: max(rate[w] for rate in rates.values()) for w in options.workloads}
    print(json.dumps({**rates, "examplesPerSecond": best}))
