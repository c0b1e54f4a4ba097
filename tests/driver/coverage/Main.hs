import Fare
import System.Environment

main :: IO ()
main = getArgs >>= print . map (band . read)
