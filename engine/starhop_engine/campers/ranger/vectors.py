"""The network's innermost loop, written as vector instructions.

Left to itself, LLVM takes 8 units at a time here. Given wide vectors, it splits them into the
widest that the processor has.
"""

from collections.abc import Callable
from typing import Any, cast

from llvmlite import ir  # type: ignore[import-untyped]
from numba import types
from numba.extending import intrinsic

from starhop_engine.campers.compiled.jit import Array

LANES = 32


def _all(vector: ir.VectorType, value: int) -> ir.Constant:
    return ir.Constant(vector, [value] * vector.count)


def _summed_in_pairs(builder: ir.IRBuilder, vector: ir.Value) -> ir.Value:
    lanes = range(vector.type.count)
    picks = ir.VectorType(ir.IntType(32), len(lanes) // 2)
    even, odd = (builder.shuffle_vector(vector, vector, picks(list(lanes[at::2]))) for at in (0, 1))
    return builder.add(even, odd)


def _emitter(
    _context: Any, hidden: Any, added: Any, removed: Any, output: Any, units: Any, one: Any
) -> Any:
    """Given the numba types of `read_out`'s arguments: its signature, and what writes its code."""
    if not isinstance(units, types.IntegerLiteral) or not isinstance(one, types.IntegerLiteral):
        return None
    narrow, wide = (ir.VectorType(ir.IntType(bits), LANES) for bits in (16, 32))
    least, most = _all(narrow, 0), _all(narrow, one.literal_value)

    def emit(context: Any, builder: ir.IRBuilder, signature: Any, values: Any) -> ir.Value:
        def load(argument: int, block: int) -> ir.Value:
            array = context.make_array(signature.args[argument])(context, builder, values[argument])
            start = builder.gep(array.data, [ir.IntType(32)(block * LANES)])
            return builder.load(builder.bitcast(start, narrow.as_pointer()), align=2)

        total = _all(ir.VectorType(ir.IntType(32), LANES // 2), 0)
        for block in range(units.literal_value // LANES):
            level = builder.sub(builder.add(load(0, block), load(1, block)), load(2, block))
            level = builder.select(builder.icmp_signed(">", level, least), level, least)
            level = builder.select(builder.icmp_signed("<", level, most), level, most)
            weighted = builder.mul(level, load(3, block))
            # A widened product, summed in pairs, is one instruction.
            products = builder.mul(builder.sext(weighted, wide), builder.sext(level, wide))
            total = builder.add(total, _summed_in_pairs(builder, products))
        kind = ir.FunctionType(ir.IntType(32), [total.type])
        name = f"llvm.vector.reduce.add.v{total.type.count}i32"
        return builder.call(builder.module.declare_intrinsic(name, fnty=kind), [total])

    return types.int32(hidden, added, removed, output, units, one), emit


read_out = cast(Callable[[Array, Array, Array, Array, int, int], int], intrinsic(_emitter))
"""`read_out(hidden, added, removed, output, units, one)`, for compiled callers only.

The sum over the units of `output * clip(hidden + added - removed, 0, one) ** 2`. The arrays are
contiguous `int16`. `units`, a multiple of `LANES`, and `one` are constants, and `one * output` must
fit 16 bits.
"""
