"""Prints what Python's transformers makes of some texts, for encoders.js.

Standard input is {"folder", "texts", "windows"}. The output has the ids of each text, and the last layer's states
for each window of ids, as base64 of 32-bit floats.
"""

import base64
import json
import sys

import torch
from transformers import AutoModel, AutoTokenizer, logging

logging.set_verbosity_error()
logging.disable_progress_bar()
request = json.load(sys.stdin)
tokeniser = AutoTokenizer.from_pretrained(request["folder"])
model = AutoModel.from_pretrained(request["folder"], dtype=torch.float32).eval()


def states(ids):
    with torch.no_grad():
        output = model(torch.tensor([[tokeniser.cls_token_id, *ids, tokeniser.sep_token_id]]))
    return base64.b64encode(output.last_hidden_state[0, 1:-1].numpy().tobytes()).decode()


ids = tokeniser(request["texts"], add_special_tokens=False, truncation=False, verbose=False)["input_ids"]
print(json.dumps({"ids": ids, "states": [states(window) for window in request["windows"]]}))
