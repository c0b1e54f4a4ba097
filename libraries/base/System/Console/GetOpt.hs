-- | Command-line options in the manner of GNU getopt.
module System.Console.GetOpt (getOpt, getOpt', usageInfo, ArgOrder (..), OptDescr (..), ArgDescr (..)) where

import Data.List (find, intercalate, isPrefixOf)
import Prelude

-- | What to do with arguments that are not options.
data ArgOrder a
  = RequireOrder -- ^ The first ends the options.
  | Permute -- ^ They may stand anywhere.
  | ReturnInOrder (String -> a) -- ^ They become options.
  deriving Functor

-- | An option's letters, long names, argument and help.
data OptDescr a = Option [Char] [String] (ArgDescr a) String deriving Functor

-- | Whether an option takes an argument, and what the help calls it.
data ArgDescr a = NoArg a | ReqArg (String -> a) String | OptArg (Maybe String -> a) String deriving Functor

-- | A header, and then a table of the options.
usageInfo :: String -> [OptDescr a] -> String
usageInfo header options = unlines (header : zipWith3 row (padded shorts) (padded longs) helps)
  where
    (shorts, longs, helps) = unzip3 (concatMap rows options)
    row short long help = "  " ++ short ++ "  " ++ long ++ "  " ++ help
    padded cells = map (take (maximum (map length cells)) . (++ repeat ' ')) cells
    rows (Option letters names argument help) =
      let (short, long) = case argument of
            NoArg _ -> ("", "")
            ReqArg _ name -> (' ' : name, '=' : name)
            OptArg _ name -> ("[" ++ name ++ "]", "[=" ++ name ++ "]")
          first cells = intercalate ", " cells : repeat ""
       in zip3 (first ['-' : letter : short | letter <- letters]) (first ["--" ++ name ++ long | name <- names])
            (if null help then [""] else lines help)

-- | The options, the other arguments, and error messages.
getOpt :: ArgOrder a -> [OptDescr a] -> [String] -> ([a], [String], [String])
getOpt order options arguments = (found, others, errors ++ map unrecognised unknown)
  where
    (found, others, unknown, errors) = getOpt' order options arguments
    unrecognised option = "unrecognized option `" ++ option ++ "'\n"

data Item a = Found a | Other String | Unknown String | Wrong String

-- | Like 'getOpt', with the unknown options apart, before the messages.
getOpt' :: ArgOrder a -> [OptDescr a] -> [String] -> ([a], [String], [String], [String])
getOpt' order options arguments =
  ([x | Found x <- items], [x | Other x <- items], [x | Unknown x <- items], [x | Wrong x <- items])
  where
    items = go arguments
    go [] = []
    go ("--" : rest) = map other rest
    go (('-' : '-' : text) : rest) = continue (longOption options text rest)
    go (('-' : letter : text) : rest) = continue (shortOption options letter text rest)
    go (argument : rest) = other argument : case order of
      RequireOrder -> map other rest
      _ -> go rest
    continue (item, rest) = item : go rest
    other = case order of
      ReturnInOrder wrap -> Found . wrap
      _ -> Other

longOption :: [OptDescr a] -> String -> [String] -> (Item a, [String])
longOption options text rest = case (candidates, drop 1 value, rest) of
  ([], _, _) -> (Unknown ("--" ++ text), rest)
  (_ : _ : _, _, _) -> (ambiguous spelt candidates, rest)
  ([Option _ _ argument _], given, _) -> case argument of
    NoArg x | null value -> (Found x, rest)
    NoArg _ -> (Wrong ("option `" ++ spelt ++ "' doesn't allow an argument\n"), rest)
    ReqArg make label | null value -> nextArgument spelt make label rest
    ReqArg make _ -> (Found (make given), rest)
    OptArg make _ -> (Found (make (if null value then Nothing else Just given)), rest)
  where
    (name, value) = break (== '=') text
    spelt = "--" ++ name
    matching test = [option | option@(Option _ names _ _) <- options, Just _ <- [find (test name) names]]
    candidates = if null (matching (==)) then matching isPrefixOf else matching (==)

shortOption :: [OptDescr a] -> Char -> String -> [String] -> (Item a, [String])
shortOption options letter text rest = case [option | option@(Option letters _ _ _) <- options, letter `elem` letters] of
  [] -> (Unknown spelt, bundled)
  [Option _ _ (NoArg x) _] -> (Found x, bundled)
  [Option _ _ (ReqArg make label) _] | null text -> nextArgument spelt make label rest
  [Option _ _ (ReqArg make _) _] -> (Found (make text), rest)
  [Option _ _ (OptArg make _) _] -> (Found (make (if null text then Nothing else Just text)), rest)
  candidates -> (ambiguous spelt candidates, rest)
  where
    spelt = ['-', letter]
    bundled = ['-' : text | not (null text)] ++ rest

nextArgument :: String -> (String -> a) -> String -> [String] -> (Item a, [String])
nextArgument spelt _ label [] = (Wrong ("option `" ++ spelt ++ "' requires an argument " ++ label ++ "\n"), [])
nextArgument _ make _ (argument : rest) = (Found (make argument), rest)

ambiguous :: String -> [OptDescr a] -> Item a
ambiguous spelt = Wrong . usageInfo ("option `" ++ spelt ++ "' is ambiguous; could be one of:")
