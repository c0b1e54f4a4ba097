{-# LANGUAGE GADTs, TypeFamilies #-}
import Control.Exception
import Control.Monad
import Control.Monad.ST
import Data.Bits
import Data.Coerce
import Data.Dynamic
import Data.IORef
import Data.List
import Data.Maybe
import Data.STRef
import Data.Typeable
import Data.Word
import System.IO.Unsafe

data Record = Record {count :: !Int, pair :: !(Int, Int), items :: [Int], ratio :: !Double} deriving Show
data Shape = Dot | Line Int | Fork !Shape Int Shape deriving (Eq, Ord, Show)

class Weigh a where weigh :: a -> Int
instance Weigh Int where weigh = id
instance Weigh Shape where weigh shape = case shape of {Fork _ n _ -> n; _ -> 1}
instance (Weigh a, Weigh b) => Weigh (a, b) where weigh (a, b) = weigh a - weigh b
instance Weigh a => Weigh (Maybe a) where weigh = maybe 0 weigh
instance Weigh a => Weigh [a] where weigh = sum . map weigh
instance Weigh Double where weigh d = if d < 1 then 3 else 4
instance Weigh Bool where weigh = fromEnum

newtype Age = Age Int deriving (Eq, Ord, Num, Show)
instance Weigh Age where weigh (Age n) = 2 * n + 1

newtype Counter a = Counter {counted :: Int -> (a, Int)}
instance Functor Counter where fmap = liftM
instance Applicative Counter where {pure a = Counter (\n -> (a, n)); (<*>) = ap}
instance Monad Counter where Counter m >>= k = Counter (\n -> case m n of (a, next) -> counted (k a) next)

data Ty a where
  TInt :: Ty Int
  TPair :: Ty (Int, Int)
  TList :: Ty [Int]
  TDouble :: Ty Double
  TAny :: Ty a

data Some = forall b. (Typeable b, Weigh b) => Some (Ty b) b
data Dict c = c => Dict

-- No function has this class in its context, so only a match can bring an instance.
class Size a where size :: a -> Int
instance Size Int where size = (+ 1)
instance Size (Int, Int) where size = snd

type family Part a where
  Part Int = (Int, Int)
  Part (Int, Int) = Int
  Part [Int] = Double
  Part a = Shape

part :: Ty a -> a -> Maybe (Part a)
part TInt n = Just (n, 8)
part TPair p = Just $! fst p
part TList _ = Just 0.125
part TDouble _ = Just (Line 9)
part TAny _ = Nothing

same :: Ty a -> Ty b -> Maybe (a :~: b)
same TInt TInt = Just Refl
same TPair TPair = Just Refl
same TList TList = Just Refl
same _ _ = Nothing

sized :: Ty a -> Maybe (Dict (Size a))
sized TInt = Just Dict
sized TPair = Just Dict
sized _ = Nothing

opaque :: a -> a
{-# NOINLINE opaque #-}
opaque x = x

cell :: IORef Int
{-# NOINLINE cell #-}
cell = unsafePerformIO (newIORef 0)

-- Which error a value is, and which effects came before it, may depend on the optimiser.
report :: Show a => IO a -> IO ()
{-# NOINLINE report #-}
report action = do
  writeIORef cell 0
  shown <- try (action >>= \x -> let text = show x in text <$ evaluate (length text))
  putStrLn (either (\(ErrorCall _) -> "bottom") id shown)
