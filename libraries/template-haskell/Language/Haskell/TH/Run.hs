-- | Runs splices for the compiler, and passes their questions to it.
module Language.Haskell.TH.Run (runExp, runPat, runType, runDecs, finishModule, Annotation (..), offerAnnotations) where

import Control.Exception (Exception, finally, throwIO, try)
import Control.Monad (unless, (>=>))
import Control.Monad.IO.Class (MonadIO (..))
import Data.Data (Data, cast)
import Data.Dynamic (Dynamic, fromDynamic, toDyn)
import Data.IORef
import Data.Maybe (isNothing, listToMaybe, mapMaybe)
import GHC.Host (request)
import GHC.IO (unsafePerformIO)
-- A splice may give a label or a field selection to a module that does not import their classes.
import GHC.OverloadedLabels ()
import GHC.Records ()
import Language.Haskell.TH.Syntax
import Language.Haskell.TH.Wire
import Prelude

-- | What lasts from one splice of a module to the next.
data ModuleState = ModuleState {stored :: [Dynamic], finalizers :: [Q ()], docs :: [(DocLoc, String)]}

-- | By the compiler's number for the module, since several may be compiled at once.
modules :: IORef [(Int, IORef ModuleState)]
modules = unsafePerformIO (newIORef [])
{-# NOINLINE modules #-}

-- | Reports, latest first, with whether each is an error. They are held back, as 'recover' may drop them.
type Reports = IORef [(Bool, String)]

newtype Splice a = Splice {runSplice :: Reports -> IO a}

-- | What 'recover' catches. Any other exception ends the splice.
data Failure = Failure deriving (Show)

instance Exception Failure

instance Functor Splice where
  fmap f (Splice action) = Splice (fmap f . action)

instance Applicative Splice where
  pure = liftIO . pure
  Splice f <*> Splice x = Splice (\reports -> f reports <*> x reports)

instance Monad Splice where
  Splice action >>= next = Splice (\reports -> action reports >>= \x -> runSplice (next x) reports)

instance MonadFail Splice where
  fail message = Splice $ \reports -> do
    modifyIORef reports (\sofar -> if any fst sofar then sofar else (True, message) : sofar)
    throwIO Failure

instance MonadIO Splice where
  liftIO = Splice . const

-- | Sends a request by name. The compiler answers with a result, or with why there is none.
exchange :: (Data a, Data b) => String -> a -> IO (Either String b)
exchange name argument = decode <$> request (encode (name, argument))

ask :: (Data a, Data b) => String -> a -> Splice b
ask name argument = liftIO (exchange name argument) >>= either (\why -> qReport True why >> fail why) pure

-- | For a request that cannot fail.
tell :: (Data a, Data b) => String -> a -> IO b
tell name = exchange name >=> either (ioError . userError) pure

moduleState :: IO (IORef ModuleState)
moduleState = do
  key <- tell "State" ()
  fresh <- newIORef (ModuleState [] [] [])
  atomicModifyIORef' modules (\known -> maybe ((key, fresh) : known, fresh) (known,) (lookup key known))

inspect :: (ModuleState -> a) -> Splice a
inspect part = liftIO (part <$> (moduleState >>= readIORef))

change :: (ModuleState -> ModuleState) -> Splice ()
change update = liftIO (moduleState >>= (`modifyIORef` update))

-- | The value of an @ANN@ pragma.
data Annotation = forall a. Data a => Annotation a

offered :: IORef [Annotation]
offered = unsafePerformIO (newIORef [])
{-# NOINLINE offered #-}

-- | The compiler answers 'reifyAnnotations' by running this, as the values cannot travel as bytes.
offerAnnotations :: [Annotation] -> IO ()
offerAnnotations = writeIORef offered

instance Quasi Splice where
  qNewName = liftIO . newNameIO
  qReport isError message = Splice (\reports -> length message `seq` modifyIORef reports ((isError, message) :))
  qRecover handler action = Splice $ \reports -> do
    own <- newIORef []
    outcome <- try (runSplice action own)
    said <- readIORef own
    case outcome of
      Right result | not (any fst said) -> result <$ modifyIORef reports (said ++)
      Right _ -> runSplice handler reports
      Left Failure -> runSplice handler reports
  qLookupName isType text = ask "LookupName" (isType, mkName text)
  qReify = ask "Reify"
  qReifyFixity = ask "Fixity"
  qReifyType = ask "Type"
  qReifyInstances name arguments = ask "Instances" (foldl AppT (ConT name) arguments)
  qReifyRoles = ask "Roles"
  qReifyAnnotations subject = do
    liftIO (offerAnnotations [])
    () <- ask "Annotations" subject
    liftIO (mapMaybe (\(Annotation value) -> cast value) <$> readIORef offered)
  qReifyModule = ask "Module"
  qReifyConStrictness = ask "Strictness"
  qLocation = ask "Location" ()
  qGetPackageRoot = ask "PackageRoot" ()
  qAddDependentFile = ask "DependentFile"
  qAddTempFile = ask "TempFile"
  qAddTopDecls = ask "TopDecls"
  qAddForeignFilePath language path = ask "ForeignFile" (show language, path)
  qAddModFinalizer action = do
    place :: (Int, Int) <- ask "Finalizer" ()
    change (\state -> state {finalizers = (runIO (tell @_ @() "Resume" place) >> action) : finalizers state})
  qAddCorePlugin _ = qReport True "rhc does not support plugins"
  qGetQ = inspect (listToMaybe . mapMaybe fromDynamic . stored)
  qPutQ value = change (\state -> state {stored = toDyn value : filter isOther (stored state)})
    where
      isOther old = isNothing (fromDynamic old `asTypeOf` Just value)
  qIsExtEnabled extension = elem extension <$> qExtsEnabled
  qExtsEnabled = (\names -> filter ((`elem` (names :: [String])) . show) [minBound ..]) <$> ask "Extensions" ()
  qPutDoc subject text = change (\state -> state {docs = (subject, text) : docs state})
  qGetDoc subject = inspect (lookup subject . docs)

-- | Sends the compiler what an action reported, and its result unless it failed.
run :: Data a => Q a -> IO ()
run action = do
  reports <- newIORef []
  outcome <- try (runSplice (runQ action) reports) `finally` (readIORef reports >>= tell @_ @() "Reports" . reverse)
  either (\Failure -> pure ()) (tell "Result") outcome

-- | Runs a splice that gives an expression.
runExp :: Q Exp -> IO ()
runExp = run

-- | Runs a splice that gives a pattern.
runPat :: Q Pat -> IO ()
runPat = run

-- | Runs a splice that gives a type.
runType :: Q Type -> IO ()
runType = run

-- | Runs a splice that gives declarations.
runDecs :: Q [Dec] -> IO ()
runDecs = run

-- | Runs the module's finalizers, and any that those add, and then forgets the module.
finishModule :: IO ()
finishModule = do
  state <- moduleState
  let drain = do
        waiting <- runIO (atomicModifyIORef' state (\now -> (now {finalizers = []}, finalizers now)))
        unless (null waiting) (sequence_ waiting >> drain)
  run drain `finally` atomicModifyIORef' modules (\known -> (filter ((/= state) . snd) known, ()))
