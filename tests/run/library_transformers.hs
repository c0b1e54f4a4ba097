-- The transformers through mtl's classes, lifted instances, and the small modules of base around them.
import Control.Applicative
import Control.Applicative.Backwards
import Control.Applicative.Lift
import Control.DeepSeq
import Control.Exception
import Control.Monad
import Control.Monad.Cont
import Control.Monad.Except
import Control.Monad.RWS
import Control.Monad.Reader
import qualified Control.Monad.ST.Lazy as Lazy
import Control.Monad.State
import Control.Monad.Trans.Accum
import Control.Monad.Trans.Cont (reset, shift)
import Control.Monad.Trans.Maybe
import qualified Control.Monad.Trans.RWS.CPS as RWS
import Control.Monad.Trans.Select
import Control.Monad.Writer
import qualified Control.Monad.Writer.CPS as CPS
import Data.Bifoldable
import Data.Bitraversable
import Data.Fixed
import Data.Foldable
import qualified Data.Foldable1 as One
import Data.Functor.Classes
import Data.Functor.Compose
import Data.Functor.Identity
import Data.Functor.Reverse
import Data.List.NonEmpty (NonEmpty (..))
import Data.Monoid (Sum (..))
import Data.STRef.Lazy
import Data.Version
import GHC.Generics (Generic)
import System.Console.GetOpt

step :: (MonadState Int m, MonadWriter [String] m, MonadReader Int m) => m Int
step = do
  limit <- local (+ 1) ask
  (_, heard) <- listen (censor reverse (tell ["a", "b"]))
  modify (+ length heard)
  gets (* limit)

risky :: (MonadError String m, MonadState Int m) => m ()
risky = (put 5 >> throwError "no") `catchError` (modify . (+) . length)

data Tree = Leaf | Node Tree Int Tree deriving Generic

instance NFData Tree

main :: IO ()
main = do
  print (runRWS step 2 10, RWS.runRWS step 2 10, CPS.runWriter (runStateT (runReaderT step 2) 10))
  print (runState (runExceptT risky) 0, runExcept (runStateT risky 0))
  print (take 3 (evalState (forever' (state (\n -> (n, n + 1)))) (0 :: Int)), take 2 (execWriter (mapM_ (tell . pure @[]) [1 :: Int ..])))
  print (getSum (CPS.execWriter (mapM_ (CPS.tell . Sum) [1 .. 100000 :: Int])))
  print (evalCont (runStateT (callCC (\exit -> put 1 >> exit 'x' >> put 2 >> pure 'y')) (0 :: Int)))
  print (evalCont (reset (fmap (+ 1) (shift (\k -> pure (k (k 1)))))) :: Int)
  print (runAccum (add [1] >> look >>= add) [0 :: Int], runSelect (replicateM 3 (select (\rank -> rank True))) (even . length . filter id))
  print (MaybeT [Just 1, Nothing] <|> pure (2 :: Int), WriterT (Identity ('a', "w")), read "ExceptT [Left 'e']" :: ExceptT Char [] Int)
  print (runErrors ((,) <$> failure ["a"] <*> failure ["b"] :: Errors [String] ((), ())), toList (Reverse "abc"))
  forwards (traverse_ (Backwards . print) "xy")
  print (Compose [Just 'c'], liftCompare compare [1, 2] [1 :: Int], showsPrec1 11 (Just "s") "", readsPrec1 0 "(1,2) z" :: [((Int, Int), String)])
  print (biList (1, 2 :: Int), bimapAccumR (\n x -> (n + 1, x + n)) (\n x -> (n * 2, x - n)) 1 (10 :: Int, 20), One.intercalate1 "," ("a" :| ["b"]))
  print (3.14159 :: Centi, -1 / 3 :: Milli, read "2.509" :: Centi, showFixed True (2.5 :: Micro), mod' 5.5 (2 :: Double), Just (-1 :: Uni))
  print (take 3 (Lazy.runST (newSTRef (0 :: Int) >>= \r -> forever' (modifySTRef r (+ 2) >> readSTRef r))), showVersion (makeVersion [1, 2]))
  try (evaluate (rnf [Node Leaf (throw Overflow) Leaf])) >>= \result -> print (result :: Either ArithException ())
  let options = [Option "v" ["verbose"] (NoArg "v") "talk\nmore", Option "oO" ["out", "output"] (ReqArg id "FILE") "where", Option "" ["opt"] (OptArg show "N") ""]
  putStr (usageInfo "usage" options)
  mapM_ (print . getOpt Permute options . words) ["-vofile x --out y -- -v", "--o", "--opt=3 --verbose=1 -x - --opt -o"]
  where
    forever' action = action >>= \x -> (x :) <$> forever' action
