/* What C code can know of the runtime: the types and functions of HsFFI.h. The layout of the heap is private. */
#pragma once

#include "HsFFI.h"
#include "MachDeps.h"
#include "ghcversion.h"

#include <math.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

typedef HsInt StgInt;
typedef HsInt8 StgInt8;
typedef HsInt16 StgInt16;
typedef HsInt32 StgInt32;
typedef HsInt64 StgInt64;
typedef HsWord StgWord;
typedef HsWord8 StgWord8;
typedef HsWord16 StgWord16;
typedef HsWord32 StgWord32;
typedef HsWord64 StgWord64;
typedef HsFloat StgFloat;
typedef HsDouble StgDouble;
typedef HsStablePtr StgStablePtr;
