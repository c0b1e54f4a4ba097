# Building libraries removes the folders of all but the latest builds of rhc. One in use stays, as does anything else.
export RHC_CACHE_DIR="$PWD/cache"
for days in 1 2 3 4 5 6; do
  mkdir -p cache/old$days
  touch -d "$days days ago" cache/old$days/used-by-rhc
done
mkdir cache/other
printf '{-# LANGUAGE NoImplicitPrelude #-}\nmodule M where\n' > M.hs
flock --shared cache/old5/used-by-rhc "$HC" -v0 -fno-code M.hs
cd cache && ls -d o*
