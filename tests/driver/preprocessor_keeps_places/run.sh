# Errors and the preprocessor's own macros name the user's file and line, also after a long stretch that is left out.
mkdir src
echo '#define FROM_HEADER 1' > src/beside.h
{
  printf '{-# LANGUAGE CPP #-}\n#include "beside.h"\n#if !FROM_HEADER\n'
  yes 'left out' | head -40
  printf '#endif\nmain = print (__FILE__, __LINE__, VALUE)\n'
} > src/Main.hs
"$HC" $HC_FLAGS -v0 -DVALUE=1 src/Main.hs
src/Main
"$HC" -v0 src/Main.hs 2>&1 | head -1
