{-# LANGUAGE RoleAnnotations #-}
{-# OPTIONS_GHC -O0 #-}

-- | The monad that splices run in.
module Language.Haskell.TH.Syntax.Monad (module Language.Haskell.TH.Syntax.Monad) where

import Control.Concurrent.MVar (newEmptyMVar, putMVar, readMVar)
import Control.Exception (BlockedIndefinitelyOnMVar (..), catch, throwIO)
import Control.Monad.Fix (MonadFix (..))
import Control.Monad.IO.Class (MonadIO (..))
import Data.Data (Data, Typeable)
import GHC.ForeignSrcLang.Type
import GHC.IO (unsafeDupableInterleaveIO)
import GHC.IO.Exception (FixIOException (..))
import GHC.LanguageExtensions.Type (Extension)
import Language.Haskell.TH.Syntax.Lift
import Language.Haskell.TH.Syntax.Name
import Language.Haskell.TH.Syntax.Tree
import Prelude
import System.IO (hPutStrLn, stderr)

-- | The monads that can run a 'Q' action. Each method is described at the function of 'Q' that it serves.
class (MonadIO m, MonadFail m) => Quasi m where
  qNewName :: String -> m Name
  qReport :: Bool -> String -> m ()
  qRecover :: m a -> m a -> m a
  qLookupName :: Bool -> String -> m (Maybe Name)
  qReify :: Name -> m Info
  qReifyFixity :: Name -> m (Maybe Fixity)
  qReifyType :: Name -> m Type
  qReifyInstances :: Name -> [Type] -> m [Dec]
  qReifyRoles :: Name -> m [Role]
  qReifyAnnotations :: Data a => AnnLookup -> m [a]
  qReifyModule :: Module -> m ModuleInfo
  qReifyConStrictness :: Name -> m [DecidedStrictness]
  qLocation :: m Loc
  qRunIO :: IO a -> m a
  qRunIO = liftIO
  qGetPackageRoot :: m FilePath
  qAddDependentFile :: FilePath -> m ()
  qAddTempFile :: String -> m FilePath
  qAddTopDecls :: [Dec] -> m ()
  qAddForeignFilePath :: ForeignSrcLang -> String -> m ()
  qAddModFinalizer :: Q () -> m ()
  qAddCorePlugin :: String -> m ()
  qGetQ :: Typeable a => m (Maybe a)
  qPutQ :: Typeable a => a -> m ()
  qIsExtEnabled :: Extension -> m Bool
  qExtsEnabled :: m [Extension]
  qPutDoc :: DocLoc -> String -> m ()
  qGetDoc :: DocLoc -> m (Maybe String)

-- | Enough to build and print a quotation. Whatever needs the compiler fails.
instance Quasi IO where
  qNewName = newNameIO
  qReport _ message = hPutStrLn stderr ("Template Haskell error: " ++ message)
  qRecover _ _ = badIO "recover"
  qLookupName _ _ = badIO "lookupName"
  qReify _ = badIO "reify"
  qReifyFixity _ = badIO "reifyFixity"
  qReifyType _ = badIO "reifyType"
  qReifyInstances _ _ = badIO "reifyInstances"
  qReifyRoles _ = badIO "reifyRoles"
  qReifyAnnotations _ = badIO "reifyAnnotations"
  qReifyModule _ = badIO "reifyModule"
  qReifyConStrictness _ = badIO "reifyConStrictness"
  qLocation = badIO "currentLocation"
  qGetPackageRoot = badIO "getPackageRoot"
  qAddDependentFile _ = badIO "addDependentFile"
  qAddTempFile _ = badIO "addTempFile"
  qAddTopDecls _ = badIO "addTopDecls"
  qAddForeignFilePath _ _ = badIO "addForeignFile"
  qAddModFinalizer _ = badIO "addModFinalizer"
  qAddCorePlugin _ = badIO "addCorePlugin"
  qGetQ = badIO "getQ"
  qPutQ _ = badIO "putQ"
  qIsExtEnabled _ = badIO "isExtEnabled"
  qExtsEnabled = badIO "extsEnabled"
  qPutDoc _ _ = badIO "putDoc"
  qGetDoc _ = badIO "getDoc"

-- | Fails, saying that the named operation works only in a splice.
badIO :: String -> IO a
badIO operation = qReport True ("Can't do `" ++ operation ++ "' in the IO monad") >> fail "Template Haskell failure"

type role Q nominal

-- | The monad of splices.
newtype Q a = Q {unQ :: forall m. Quasi m => m a}

-- | Runs an action, for example in 'IO' to see what it builds.
runQ :: Quasi m => Q a -> m a
runQ (Q action) = action

instance Functor Q where
  fmap f (Q action) = Q (fmap f action)

instance Applicative Q where
  pure x = Q (pure x)
  Q f <*> Q x = Q (f <*> x)
  Q a *> Q b = Q (a *> b)

instance Monad Q where
  Q action >>= next = Q (action >>= \x -> unQ (next x))
  (>>) = (*>)

instance MonadFail Q where
  fail message = reportError message >> Q (fail "Q monad failure")

instance MonadIO Q where
  liftIO = runIO

instance MonadFix Q where
  mfix step = do
    cell <- runIO newEmptyMVar
    later <- runIO (unsafeDupableInterleaveIO (readMVar cell `catch` \BlockedIndefinitelyOnMVar -> throwIO FixIOException))
    result <- step later
    result <$ runIO (putMVar cell result)

instance Semigroup a => Semigroup (Q a) where
  (<>) = liftA2 (<>)

instance Monoid a => Monoid (Q a) where
  mempty = pure mempty

instance Quote Q where
  newName text = Q (qNewName text)

instance Quasi Q where
  qNewName = newName
  qReport isError = if isError then reportError else reportWarning
  qRecover = recover
  qLookupName = lookupName
  qReify = reify
  qReifyFixity = reifyFixity
  qReifyType = reifyType
  qReifyInstances = reifyInstances
  qReifyRoles = reifyRoles
  qReifyAnnotations = reifyAnnotations
  qReifyModule = reifyModule
  qReifyConStrictness = reifyConStrictness
  qLocation = location
  qGetPackageRoot = getPackageRoot
  qAddDependentFile = addDependentFile
  qAddTempFile = addTempFile
  qAddTopDecls = addTopDecls
  qAddForeignFilePath = addForeignFilePath
  qAddModFinalizer = addModFinalizer
  qAddCorePlugin = addCorePlugin
  qGetQ = getQ
  qPutQ = putQ
  qIsExtEnabled = isExtEnabled
  qExtsEnabled = extsEnabled
  qPutDoc = putDoc
  qGetDoc = getDoc

-- | Gives a message and carries on. After an error the splice fails in the end.
reportError, reportWarning :: String -> Q ()
reportError message = Q (qReport True message)
reportWarning message = Q (qReport False message)

-- | 'reportError' if the flag is set, and otherwise 'reportWarning'.
report :: Bool -> String -> Q ()
report = qReport
{-# DEPRECATED report "Use reportError or reportWarning instead" #-}

-- | Runs the second action, and the first instead if that fails or reports an error.
recover :: Q a -> Q a -> Q a
recover (Q handler) (Q action) = Q (qRecover handler action)

-- | What a spelling means at the splice: as a type if the flag is set, and otherwise as a value.
lookupName :: Bool -> String -> Q (Maybe Name)
lookupName isType text = Q (qLookupName isType text)

-- | The type, or the value, that a name means where the splice is.
lookupTypeName, lookupValueName :: String -> Q (Maybe Name)
lookupTypeName = lookupName True
lookupValueName = lookupName False

-- | Describes what is imported, or declared before the last declaration splice.
reify :: Name -> Q Info
reify name = Q (qReify name)

-- | The declared fixity, if there is one.
reifyFixity :: Name -> Q (Maybe Fixity)
reifyFixity name = Q (qReifyFixity name)

-- | The type of a value, or the kind of a type.
reifyType :: Name -> Q Type
reifyType name = Q (qReifyType name)

-- | The instances of a class or family whose heads unify with these arguments. Their contexts are not examined.
reifyInstances :: Name -> [Type] -> Q [InstanceDec]
reifyInstances name arguments = Q (qReifyInstances name arguments)

-- | Whether 'reifyInstances' finds any.
isInstance :: Name -> [Type] -> Q Bool
isInstance name arguments = not . null <$> reifyInstances name arguments

-- | The roles of a type's parameters, invisible ones included.
reifyRoles :: Name -> Q [Role]
reifyRoles name = Q (qReifyRoles name)

-- | The values of a subject's @ANN@ pragmas that have the type @a@.
reifyAnnotations :: Data a => AnnLookup -> Q [a]
reifyAnnotations subject = Q (qReifyAnnotations subject)

-- | The imports of a module.
reifyModule :: Module -> Q ModuleInfo
reifyModule subject = Q (qReifyModule subject)

-- | How the compiler decided to store each field of a constructor.
reifyConStrictness :: Name -> Q [DecidedStrictness]
reifyConStrictness name = Q (qReifyConStrictness name)

-- | Where the splice is.
location :: Q Loc
location = Q qLocation

-- | Performs an action while the module is being compiled.
runIO :: IO a -> Q a
runIO action = Q (qRunIO action)

-- | The folder of the package that is being compiled.
getPackageRoot :: Q FilePath
getPackageRoot = Q qGetPackageRoot

-- | Puts a relative path under 'getPackageRoot'.
makeRelativeToProject :: FilePath -> Q FilePath
makeRelativeToProject path@('/' : _) = pure path
makeRelativeToProject path = (++ '/' : path) <$> getPackageRoot

-- | Has the module compiled again whenever this file's contents change.
addDependentFile :: FilePath -> Q ()
addDependentFile path = Q (qAddDependentFile path)

-- | A new file with this suffix, which lasts until the module has been compiled.
addTempFile :: String -> Q FilePath
addTempFile suffix = Q (qAddTempFile suffix)

-- | Adds functions and foreign imports to the top level. Their names must come from 'newName'.
addTopDecls :: [Dec] -> Q ()
addTopDecls decs = Q (qAddTopDecls decs)

-- | Compiles a file in another language into the module's object.
addForeignFilePath :: ForeignSrcLang -> FilePath -> Q ()
addForeignFilePath language path = Q (qAddForeignFilePath language path)

-- | Like 'addForeignFilePath', given the text.
addForeignSource, addForeignFile :: ForeignSrcLang -> String -> Q ()
addForeignSource language text = do
  path <- addTempFile suffix
  runIO (writeFile path text)
  addForeignFilePath language path
  where
    suffix = case language of
      LangC -> "c"
      LangCxx -> "cpp"
      LangObjc -> "m"
      LangObjcxx -> "mm"
      LangAsm -> "s"
      LangJs -> "js"
      RawObject -> "a"
addForeignFile = addForeignSource
{-# DEPRECATED addForeignFile "Use addForeignSource instead" #-}

-- | Runs an action after the whole module has been checked.
addModFinalizer :: Q () -> Q ()
addModFinalizer action = Q (qAddModFinalizer action)

-- | Fails in a splice, since rhc has no plugins.
addCorePlugin :: String -> Q ()
addCorePlugin plugin = Q (qAddCorePlugin plugin)

-- | The last value of this type that a splice of the module stored.
getQ :: Typeable a => Q (Maybe a)
getQ = Q qGetQ

-- | Stores a value for later splices of this module, in the place of any of its type.
putQ :: Typeable a => a -> Q ()
putQ value = Q (qPutQ value)

-- | Whether the module has this extension.
isExtEnabled :: Extension -> Q Bool
isExtEnabled extension = Q (qIsExtEnabled extension)

-- | The extensions that are on in the module of the splice.
extsEnabled :: Q [Extension]
extsEnabled = Q qExtsEnabled

-- | Attaches documentation, which 'getDoc' finds in the same module.
putDoc :: DocLoc -> String -> Q ()
putDoc subject text = Q (qPutDoc subject text)

-- | What 'putDoc' has stored there.
getDoc :: DocLoc -> Q (Maybe String)
getDoc subject = Q (qGetDoc subject)

-- | As a splice, ends a declaration group and declares nothing.
newDeclarationGroup :: Q [Dec]
newDeclarationGroup = pure []

-- | 'sequence', for lists.
sequenceQ :: forall m. Monad m => forall a. [m a] -> m [a]
sequenceQ = sequence
