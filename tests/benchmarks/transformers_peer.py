"""The peer of `benchmark_embedding`: facebook/dinov2-small on transformers and PyTorch. It may run on another Python.

The argument is the thread count. For each input line with a JSON list of picture paths, it embeds them as one batch,
and prints the seconds and the embeddings as JSON.
"""

import json
import sys
import time

import numpy as np
import torch
from PIL import Image
from transformers import AutoModel


def load_pixels(path):
    pixels = np.asarray(Image.open(path).convert("RGB").resize((224, 224), Image.Resampling.BICUBIC), np.float32)
    return (pixels / 255 - np.float32([0.485, 0.456, 0.406])) / np.float32([0.229, 0.224, 0.225])


if __name__ == "__main__":
    torch.set_num_threads(int(sys.argv[1]))
    model = AutoModel.from_pretrained("facebook/dinov2-small").eval()
    for line in sys.stdin:
        start = time.perf_counter()
        with torch.inference_mode():
            batch = torch.from_numpy(np.array([load_pixels(path) for path in json.loads(line)])).permute(0, 3, 1, 2)
            tokens = model(batch).last_hidden_state
            embeddings = torch.cat([tokens[:, 0], tokens[:, 1:].mean(dim=1)], dim=1)
        print(json.dumps([time.perf_counter() - start, embeddings.tolist()]), flush=True)
