# Each line of `programs` has an extension, the others that its program needs, and the program.
count=0
while IFS='|' read -r extension others program; do
  printf '{-# LANGUAGE Haskell2010%s #-}\nmodule M where\n%s\n' "${others:+, $others}" "$program" > M.hs
  "$HC" -v0 -w -fno-code M.hs 2>&1 | grep -v "^ *[0-9]* |" | grep -qw "$extension" || echo "$extension is not suggested"
  count=$((count + 1))
done < programs
echo "$count programs"
