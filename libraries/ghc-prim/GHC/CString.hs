{-# LANGUAGE MagicHash, UnliftedFFITypes, Unsafe #-}

-- | What string literals desugar to. A literal is stored as bytes that end in a zero: ASCII when
-- that is enough, and otherwise UTF-8 with the character zero written as the bytes C0 80.
module GHC.CString
  ( unpackCString#, unpackAppendCString#, unpackFoldrCString#
  , unpackCStringUtf8#, unpackAppendCStringUtf8#, unpackFoldrCStringUtf8#
  , unpackNBytes#, cstringLength#
  ) where

import GHC.Prim
import GHC.Types

-- | The characters of an ASCII literal.
unpackCString# :: Addr# -> [Char]
{-# NOINLINE unpackCString# #-}
unpackCString# address = case indexCharOffAddr# address 0# of
  '\0'# -> []
  c -> C# c : unpackCString# (plusAddr# address 1#)

-- | An ASCII literal followed by another string.
unpackAppendCString# :: Addr# -> [Char] -> [Char]
{-# NOINLINE unpackAppendCString# #-}
unpackAppendCString# address rest = case indexCharOffAddr# address 0# of
  '\0'# -> rest
  c -> C# c : unpackAppendCString# (plusAddr# address 1#) rest

-- | A right fold over an ASCII literal.
unpackFoldrCString# :: Addr# -> (Char -> a -> a) -> a -> a
{-# INLINE [0] unpackFoldrCString# #-}
unpackFoldrCString# start step end = go start
  where
    go address = case indexCharOffAddr# address 0# of
      '\0'# -> end
      c -> step (C# c) (go (plusAddr# address 1#))

-- A fold over a literal that did not fuse becomes a call again. See Note [List fusion] in "GHC.Base".
{-# RULES
"literal/list" [1] forall address. unpackFoldrCString# address (:) [] = unpackCString# address
"literal/append" [1] forall address rest.
  unpackFoldrCString# address (:) rest = unpackAppendCString# address rest
"append/nil" forall address. unpackAppendCString# address [] = unpackCString# address
  #-}

-- | The characters of a UTF-8 literal.
unpackCStringUtf8# :: Addr# -> [Char]
{-# NOINLINE unpackCStringUtf8# #-}
unpackCStringUtf8# address = unpackAppendCStringUtf8# address []

-- | A UTF-8 literal followed by another string.
unpackAppendCStringUtf8# :: Addr# -> [Char] -> [Char]
{-# NOINLINE unpackAppendCStringUtf8# #-}
unpackAppendCStringUtf8# address rest = unpackFoldrCStringUtf8# address (:) rest

-- | A right fold over a UTF-8 literal.
unpackFoldrCStringUtf8# :: Addr# -> (Char -> a -> a) -> a -> a
unpackFoldrCStringUtf8# start step end = go start
  where
    go address = case ord# (indexCharOffAddr# address 0#) of
      0# -> end
      lead
        | isTrue# (lead <# 0xC0#) -> continue lead 0# (plusAddr# address 1#)
        | isTrue# (lead <# 0xE0#) -> continue (lead -# 0xC0#) 1# (plusAddr# address 1#)
        | isTrue# (lead <# 0xF0#) -> continue (lead -# 0xE0#) 2# (plusAddr# address 1#)
        | True -> continue (lead -# 0xF0#) 3# (plusAddr# address 1#)
    continue code 0# address = step (C# (chr# code)) (go address)
    continue code missing address =
      continue
        (uncheckedIShiftL# code 6# +# andI# (ord# (indexCharOffAddr# address 0#)) 0x3F#)
        (missing -# 1#)
        (plusAddr# address 1#)

-- | The given number of bytes as characters, zeros included.
unpackNBytes# :: Addr# -> Int# -> [Char]
unpackNBytes# address count = go [] (count -# 1#)
  where
    go done index
      | isTrue# (index <# 0#) = done
      | True = case indexCharOffAddr# address index of c -> go (C# c : done) (index -# 1#)

-- | The number of bytes before the first zero.
cstringLength# :: Addr# -> Int#
cstringLength# address = go 0#
  where
    go count = case indexCharOffAddr# address count of
      '\0'# -> count
      _ -> go (count +# 1#)
