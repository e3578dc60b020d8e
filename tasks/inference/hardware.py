"""Where models run, and in what precision."""

import os

import torch

from ...warehouse.errors import InputError


def best_device() -> torch.device:
    """FACTSPAN_DEVICE if it is set, else a CUDA or Apple GPU, else the CPU."""
    if name := os.environ.get("FACTSPAN_DEVICE"):
        try:
            return torch.empty(0, device=name).device
        except (RuntimeError, AssertionError) as error:
            raise InputError(f"FACTSPAN_DEVICE={name} cannot be used: {str(error).splitlines()[0]}") from error
    return torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")


def best_dtype(device: torch.device) -> torch.dtype:
    """bfloat16 where the hardware computes in it. Elsewhere it is emulated, and far slower than float32."""
    if device.type == "cuda":
        native = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        native = device.type == "mps" or torch.cpu.get_capabilities().get("avx512_bf16", False)
    return torch.bfloat16 if native else torch.float32


def is_out_of_memory(error: RuntimeError) -> bool:
    """Only CUDA has an error class for it."""
    return isinstance(error, torch.OutOfMemoryError) or any(
        words in str(error) for words in ("out of memory", "can't allocate memory")
    )
