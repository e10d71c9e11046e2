"""Faults in source code: how to spot each, and how to mend it. The source is read, never imported."""

# The errors that source can say more about, and the modules of `faults` that look for each.
FAULTS = {
    "device-mismatch": (
        "bound_method", "unregistered_submodule", "unregistered_tensor", "dropped_move", "created_on_cpu",
        "hardcoded_device", "index_on_gpu", "optimizer_state", "rank_device", "input_not_moved", "model_not_moved",
        "sharded_model",
    ),
    "script-python-value": ("script_environment",),
    "nccl-duplicate-gpu": ("rank_device",),
    "view-not-contiguous": ("view",),
    "cuda-tensor-to-numpy": ("to_numpy",),
    "numpy-requires-grad": ("to_numpy",),
    "checkpoint-needs-gpu": ("map_location",),
    "lengths-not-on-cpu": ("lengths",),
    "local-rank-argument": ("local_rank",),
    "zero-dim-index": ("scalar_index",),
    "bool-subtraction": ("mask_inversion",),
    "removed-api": ("removed_api",),
}  # fmt: skip

# A fault is sought from a frame's line. These can be found without one, in code that matches the pattern.
FOUND_WITHOUT_A_FRAME = {
    "device-mismatch": r"(?m)self\.|(?:^|[;:] )[ \t]*+[^\s=]+\.(cuda|to)\(|\.forward ?=|MethodType|__get__",
    "local-rank-argument": "--local_rank",
    "zero-dim-index": r"\[0\]",
    "bool-subtraction": "-",
}
