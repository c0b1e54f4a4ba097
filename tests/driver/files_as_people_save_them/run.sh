# A byte-order mark, CRLF, tabs and accents change nothing: in plain, literate and preprocessed source alike.
body='main :: IO ()\nmain = do\n\tputStrLn "caf\xc3\xa9 \\\n  \\noir"\n        print \xc3\xa9t\xc3\xa9\n  where \xc3\xa9t\xc3\xa9 = 6 * 7 :: Int\n'
saved() { printf '\xef\xbb\xbf'; sed 's/$/\r/'; }
mkdir "dossier é"
cd "dossier é"
printf "$body" | saved > Plain.hs
printf "\\\\begin{code}\n$body\\\\end{code}\n" | saved > Literate.lhs
printf '{-# LANGUAGE CPP #-}\n#define ANSWER \\\n  42\nmain :: IO ()\nmain = print (ANSWER :: Int)\n' | saved > Macro.hs
for source in Plain.hs Literate.lhs Macro.hs; do
  "$HC" $HC_FLAGS -v0 "$source"
  "./${source%.*}"
done
