-- The conversions, flags and errors of printf.
import Control.Exception
import Data.Int
import Data.Word
import Text.Printf

failure :: String -> IO ()
failure text = (evaluate (length text) >> putStrLn text) `catch` \(ErrorCall message) -> putStrLn message

main :: IO ()
main = do
  sequence_
    [ putStrLn (concat [printf ('%' : format ++ "|") x | format <- words "g .3g .0g e .0e #.0e f .0f #.0f 10.2v G 010.2f +.1f -9.1e"])
    | x <- [0, 0.05, 0.1, 0.5, 12.5, 9999999, 1e7, 1e21, -2.5, 1 / 0, 0 / 0, -0] :: [Double]
    ]
  sequence_
    [ putStrLn (concat [printf ('%' : format ++ "|") n | format <- words "d 5.3d -5d 05d +d .0d #x #X #b #o u hhx hu 08.3d -05d #06x +x v"])
    | n <- [0, 5, 255, -1, -100] :: [Int]
    ]
  printf "%x %u %d %v %%\n" (-1 :: Int8) (200 :: Word8) (2 ^ 70 :: Integer) (1.5 :: Float)
  printf "%c|%3c|%d|%c|%s|%.2s|%-4s|%4s|%v\n" 'a' 'b' 'c' (100 :: Int) "text" "text" "x" "x" "v"
  printf "%*d|%*d|%.*f|% d\n" (4 :: Int) (1 :: Int) (-4 :: Int) (1 :: Int) (2 :: Int) (1 :: Double) (7 :: Int)
  mapM_ failure [printf "%d" "a", printf "%d", printf "" 'a', printf "%" 'a', printf "%x" (-1 :: Integer), printf "%s" (1 :: Int)]
