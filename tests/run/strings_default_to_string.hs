{-# LANGUAGE OverloadedStrings #-}

main :: IO ()
main = do
  print "shown"
  putStrLn (case "b" of "a" -> "first"; _ -> "other")
