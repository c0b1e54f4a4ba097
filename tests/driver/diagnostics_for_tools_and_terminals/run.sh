# Diagnostics as lines of JSON, and in colour.
printf 'module Main (main) where\nimport Data.List\nmain :: IO ()\nmain = pure ()\n' > Idle.hs
printf 'f x x = x\nmain = putStrn "\\"\xc3\xa9"\n' > Wrong.hs
for arguments in '-Wall Idle.hs' '-Wall -Werror Idle.hs' Wrong.hs '-Wnothing Absent.hs'; do
  "$HC" -v0 -fno-code -fdiagnostics-as-json $arguments 2>&1 || echo "status $?"
done
for when in always never auto; do
  echo "$when: $("$HC" -v0 -fno-code -fdiagnostics-color=$when Wrong.hs 2>&1 | grep -c $'^Wrong.hs.*\e\\[.*error')"
done
