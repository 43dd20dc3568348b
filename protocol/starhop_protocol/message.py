"""What every model on the wire has in common."""

from typing import Annotated, TypeAlias

from pydantic import BaseModel, ConfigDict, Field


class Model(BaseModel):
    # Strict, because lax mode takes true, "3" and 3.0 for integers. Input is hidden from
    # errors because it may hold a token. Building on first use keeps a client's start quick.
    model_config = ConfigDict(strict=True, hide_input_in_errors=True, defer_build=True)


# JSON can carry integers that MessagePack cannot.
Integer: TypeAlias = Annotated[int, Field(ge=-(2**63), lt=2**63)]
Holes: TypeAlias = Annotated[list[Integer], Field(max_length=121)]
Label: TypeAlias = Annotated[str, Field(max_length=200)]
Pasted: TypeAlias = Annotated[str, Field(max_length=2000)]
