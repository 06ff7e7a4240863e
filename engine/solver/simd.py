"""Processor instructions that numba does not expose: bit counts, and vectors of 64 lanes.

All are generic LLVM operations, which it lowers to AVX-512, AVX2, SSE or NEON as the machine
allows. An intrinsic runs at compile time: it takes types, and returns a signature with a
function that emits the instructions.
"""

import operator
from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.extending import intrinsic, models, overload, register_model
from numpy.typing import NDArray

LANES = 64


def aligned_rows(count: int) -> NDArray[np.uint8]:
    """Rows of 64 zero bytes, each on a cache line of its own."""
    memory = np.zeros((count + 1) * LANES, dtype=np.uint8)
    return memory[-memory.ctypes.data % LANES :][: count * LANES].reshape(count, LANES)


class Vector(types.Type):
    """64 unsigned numbers of `bits` bits each. A comparison gives lanes of one bit."""

    def __init__(self, bits: int) -> None:
        self.bits = bits
        super().__init__(name=f"Vector{bits}")

    @property
    def llvm(self) -> Any:
        return ir.VectorType(ir.IntType(self.bits), LANES)


@register_model(Vector)
class _VectorModel(models.PrimitiveModel):
    def __init__(self, manager: Any, vector: Vector) -> None:
        super().__init__(manager, vector, vector.llvm)


@intrinsic
def count_bits(_: Any, word: Any) -> Any:
    return types.int64(types.int64), lambda _c, builder, _s, args: builder.ctpop(args[0])


@intrinsic
def lowest_bit(_: Any, word: Any) -> Any:
    """The index of the lowest set bit, or 64 if there is none."""
    return types.int64(types.int64), lambda _c, builder, _s, args: builder.cttz(
        args[0], ir.IntType(1)(0)
    )


@intrinsic
def load(_: Any, table: Any, row: Any) -> Any:
    """One row of a contiguous table of bytes, 64 wide."""

    def emit(context: Any, builder: Any, _: Any, args: Any) -> Any:
        return builder.load(_row_address(context, builder, table, *args), align=1)

    return Vector(8)(table, types.int64), emit


@intrinsic
def copy_row(_: Any, source: Any, row: Any, target: Any, target_row: Any) -> Any:
    """Copy a row between contiguous tables whose rows are 64 bytes long."""

    def emit(context: Any, builder: Any, _: Any, args: Any) -> Any:
        value = builder.load(_row_address(context, builder, source, *args[:2]), align=1)
        builder.store(value, _row_address(context, builder, target, *args[2:]), align=1)
        return context.get_dummy_value()

    return types.none(source, types.int64, target, types.int64), emit


@intrinsic
def filled(_: Any, value: Any) -> Any:
    """The same byte in every lane."""
    return Vector(8)(types.int64), lambda _c, builder, _s, args: _spread(
        builder, args[0], Vector(8)
    )


@intrinsic
def widened(_: Any, vector: Any) -> Any:
    """The same numbers in lanes of 16 bits."""
    return Vector(16)(vector), lambda _c, builder, _s, args: builder.zext(args[0], Vector(16).llvm)


@intrinsic
def where(_: Any, condition: Any, chosen: Any, otherwise: Any) -> Any:
    """Lane by lane, as `numpy.where`. `otherwise` may be a plain number."""

    def emit(_c: Any, builder: Any, _s: Any, args: Any) -> Any:
        return builder.select(args[0], args[1], _spread(builder, args[2], chosen))

    return chosen(condition, chosen, otherwise), emit


@intrinsic
def to_bits(_: Any, condition: Any) -> Any:
    """A comparison's 64 answers as the bits of one word."""
    return types.int64(condition), lambda _c, builder, _s, args: builder.bitcast(
        args[0], ir.IntType(LANES)
    )


def _row_address(context: Any, builder: Any, table_type: Any, table: Any, row: Any) -> Any:
    if table_type.layout != "C":
        raise TypeError("the table must be contiguous")
    data = context.make_array(table_type)(context, builder, table).data
    return builder.gep(builder.bitcast(data, Vector(8).llvm.as_pointer()), [row])


def _spread(builder: Any, value: Any, vector: Vector) -> Any:
    """Copy a plain number into every lane; leave a vector as it is."""
    if isinstance(value.type, ir.VectorType):
        return value
    index = ir.IntType(32)
    lane = builder.trunc(value, vector.llvm.element)
    first = builder.insert_element(vector.llvm(None), lane, index(0))
    return builder.shuffle_vector(first, first, ir.VectorType(index, LANES)(None))


def _define(operation: Callable[[Any, Any], Any], instruction: str) -> None:
    """Make an operator work on two vectors, or on a vector and a number."""
    compares = not instruction[0].isalpha()

    @intrinsic
    def apply(_: Any, left: Any, right: Any) -> Any:
        def emit(_c: Any, builder: Any, _s: Any, args: Any) -> Any:
            operands = args[0], _spread(builder, args[1], left)
            if compares:
                return builder.icmp_unsigned(instruction, *operands)
            return getattr(builder, instruction)(*operands)

        return (Vector(1) if compares else left)(left, right), emit

    @overload(operation)
    def _for_vectors(left, right):  # type: ignore[no-untyped-def]  # numba compares annotations
        return (lambda left, right: apply(left, right)) if isinstance(left, Vector) else None


_define(operator.add, "add")
_define(operator.and_, "and_")
_define(operator.or_, "or_")
_define(operator.lshift, "shl")
_define(operator.eq, "==")
_define(operator.ne, "!=")
_define(operator.le, "<=")
