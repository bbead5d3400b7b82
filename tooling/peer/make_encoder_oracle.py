"""Writes encoder-oracle.json from Hugging Face's own tiny BERT, RoBERTa and DistilBERT, in float64, without dropout.

Each case has the model's files, its states for two texts, the gradients of a masked-word loss, and four steps of AdamW
(rate 0.01, decay 0.5 on matrices only, norm clipped to 1). Trained weights go by Referent's names and layout.
"""

import json
from pathlib import Path

import torch
import transformers
from torch.nn.functional import cross_entropy

torch.set_default_dtype(torch.float64)
torch.manual_seed(7)

OPENING, CLOSING, RANK = 2, 3, 2
TEXTS = [[5, 9, 4, 11, 7], [8, 6]]
LABELS = [5, 9, 10, 11, 7, 8, 4]
TABLES = {"vocab_size": 12, "max_position_embeddings": 10}
SIZES = {"hidden_size": 8, "num_hidden_layers": 2, "num_attention_heads": 2, "intermediate_size": 6, **TABLES}

BERT_PARTS = {
    "qkv": ["attention.self.query", "attention.self.key", "attention.self.value"],
    "merge": ["attention.output.dense"],
    "expand": ["intermediate.dense"],
    "contract": ["output.dense"],
    "attentionNorm": ["attention.output.LayerNorm"],
    "outputNorm": ["output.LayerNorm"],
}
DISTILBERT_PARTS = {
    "qkv": ["attention.q_lin", "attention.k_lin", "attention.v_lin"],
    "merge": ["attention.out_lin"],
    "expand": ["ffn.lin1"],
    "contract": ["ffn.lin2"],
    "attentionNorm": ["sa_layer_norm"],
    "outputNorm": ["output_layer_norm"],
}


def drawn(*shape):
    return torch.empty(shape).uniform_(-0.6, 0.6).round(decimals=2)


def rounded(tensor):
    return [round(value, 7) for value in tensor.flatten().tolist()]


def own_weights(name, modules):
    """Referent's name for each parameter, and PyTorch's tensors that it joins."""
    weight = "gain" if name.endswith("Norm") else "weight"
    return {f"{name}.{weight}": [one.weight for one in modules], f"{name}.bias": [one.bias for one in modules]}


def adapters(name, modules):
    """The queries, keys and values share one `down`."""
    if name.endswith("Norm"):
        return {}
    down = drawn(RANK, modules[0].in_features)
    ups = [drawn(one.out_features, RANK) for one in modules]
    for module, up in zip(modules, ups):
        module.register_forward_hook(lambda _, inputs, output, up=up: output + inputs[0] @ down.T @ up.T)
    return {f"{name}.down": [down], f"{name}.up": ups}


def record(config, frozen_layers, rank):
    model = transformers.AutoModelForMaskedLM.from_config(config).double().eval().requires_grad_(False)
    for name, weight in model.named_parameters():
        weight.copy_(drawn(*weight.shape) + name.lower().endswith("norm.weight"))
    tensors = {name: {"shape": weight.shape, "values": rounded(weight)} for name, weight in model.named_parameters()}

    body = model.base_model
    layers, parts = (body.encoder.layer, BERT_PARTS) if hasattr(body, "encoder") else (body.transformer.layer, DISTILBERT_PARTS)
    trained = {}
    for index in range(frozen_layers, len(layers)):
        for part, paths in parts.items():
            modules = [layers[index].get_submodule(path) for path in paths]
            trained |= (adapters if rank else own_weights)(f"encoder.{index}.{part}", modules)
    weights = [weight.requires_grad_() for group in trained.values() for weight in group]

    def ours(of):
        return {name: rounded(torch.cat([of(weight) for weight in group]).t()) for name, group in trained.items()}

    settings = {"frozenLayers": frozen_layers, "adapterRank": rank}
    case = {"config": config.to_diff_dict(), "tensors": tensors, "settings": settings, "losses": []}
    if rank:
        case["start"] = ours(lambda weight: weight)
    groups = [{"params": [w for w in weights if w.dim() == dim], "weight_decay": decay} for dim, decay in ((1, 0), (2, 0.5))]
    adamw = torch.optim.AdamW(groups, 0.01)
    for step in range(4):
        adamw.zero_grad()
        outputs = [model(torch.tensor([[OPENING, *text, CLOSING]]), output_hidden_states=True) for text in TEXTS]
        loss = cross_entropy(torch.cat([one.logits[0, 1:-1] for one in outputs]), torch.tensor(LABELS), reduction="sum")
        loss.backward()
        if step == 0:
            case["states"] = rounded(torch.cat([one.hidden_states[-1][0, 1:-1] for one in outputs]))
            case["gradients"] = ours(lambda weight: weight.grad)
        case["losses"].append(loss.item())
        torch.nn.utils.clip_grad_norm_(weights, 1)
        adamw.step()
    return {**case, "end": ours(lambda weight: weight)}


cases = {
    "BERT, all layers trained": record(transformers.BertConfig(**SIZES), 0, 0),
    "RoBERTa with adapters": record(transformers.RobertaConfig(**SIZES, type_vocab_size=1, layer_norm_eps=1e-5), 0, RANK),
    "DistilBERT, one layer frozen": record(transformers.DistilBertConfig(dim=8, n_layers=2, n_heads=2, hidden_dim=6, **TABLES), 1, 0),
}
oracle = {"opening": OPENING, "closing": CLOSING, "texts": TEXTS, "labels": LABELS, "cases": cases}
Path(__file__).with_name("encoder-oracle.json").write_text(json.dumps(oracle, separators=(",", ":")) + "\n")
