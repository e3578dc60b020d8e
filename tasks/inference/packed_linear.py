"""Linear layers whose weights are laid out for the CPU once, and not again in every product."""

import platform

import torch

# On an AMD CPU, oneDNN also multiplies float32 over twice as fast as torch's default, MKL.
_AVAILABLE = platform.machine() == "x86_64" and torch.backends.mkldnn.is_available()
_USUAL_ROWS = 256


class PackedLinear(torch.nn.Module):
    def __init__(self, weight: torch.Tensor, bias: torch.Tensor | None, gelu: bool = False) -> None:
        super().__init__()
        self._packed = _AVAILABLE and weight.dtype != torch.float16
        self._weight = torch.ops.mkldnn._reorder_linear_weight(weight, _USUAL_ROWS) if self._packed else weight
        self._bias, self._gelu = bias, gelu

    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        if self._packed:
            after = ("gelu", [], "none") if self._gelu else ("none", [], "")
            return torch.ops.mkldnn._linear_pointwise(inputs, self._weight, self._bias, *after)
        outputs = torch.nn.functional.linear(inputs, self._weight, self._bias)
        return torch.nn.functional.gelu(outputs) if self._gelu else outputs


def pack_linears(model: torch.nn.Module) -> None:
    """Replace the plain linear layers of a model that is on the CPU."""
    for name, child in model.named_children():
        if type(child) is torch.nn.Linear:
            bias = None if child.bias is None else child.bias.detach()
            setattr(model, name, PackedLinear(child.weight.detach(), bias))
        else:
            pack_linears(child)
