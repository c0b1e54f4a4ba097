# Family instances from modules that do not import each other are checked in the module that imports both.
cat > Families.hs <<'END'
{-# LANGUAGE TypeFamilyDependencies #-}
module Families where
type family Open a
type family Injective a = result | result -> a
data family Store a
END
meet() {
  printf '{-# LANGUAGE TypeFamilies #-}\nmodule One where\nimport Families\n%s\n' "$2" > One.hs
  printf '{-# LANGUAGE TypeFamilies #-}\nmodule Two where\nimport Families\n%s\n' "$3" > Two.hs
  printf 'module Between () where\nimport Two ()\n' > Between.hs
  printf 'module Both where\nimport One ()\nimport Between ()\n' > Both.hs
  local status=0
  "$HC" -v0 Both.hs 2> err.log || status=$?
  echo "$1: exit $status" $(grep -o 'GHC-[0-9]*' err.log)
}
meet "apart" 'type instance Open [Int] = Int' 'type instance Open [Bool] = Bool'
meet "overlapping and agreeing" 'type instance Open [a] = a' 'type instance Open [Int] = Int'
meet "disagreeing" 'type instance Open Int = Int' 'type instance Open Int = Bool'
meet "one is general" 'type instance Open a = Int' 'type instance Open [a] = Bool'
meet "data instances" 'data instance Store Int = One' 'data instance Store Int = Two'
meet "injective" 'type instance Injective Int = Int' 'type instance Injective Bool = Bool'
meet "not injective" 'type instance Injective Int = Char' 'type instance Injective Bool = Char'
