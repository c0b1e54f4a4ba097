-- | Making, classifying and handling I/O errors.
module System.IO.Error
  ( IOError, IOErrorType, userError, mkIOError, annotateIOError, ioError, catchIOError, tryIOError, modifyIOError
  , alreadyExistsErrorType, doesNotExistErrorType, alreadyInUseErrorType, fullErrorType
  , eofErrorType, illegalOperationErrorType, permissionErrorType, userErrorType
  , resourceVanishedErrorType
  , isAlreadyExistsErrorType, isDoesNotExistErrorType, isAlreadyInUseErrorType, isFullErrorType
  , isEOFErrorType, isIllegalOperationErrorType, isPermissionErrorType, isUserErrorType
  , isResourceVanishedErrorType
  , isAlreadyExistsError, isDoesNotExistError, isAlreadyInUseError, isFullError, isEOFError
  , isIllegalOperation, isPermissionError, isUserError, isResourceVanishedError
  , ioeGetErrorType, ioeGetLocation, ioeGetErrorString, ioeGetHandle, ioeGetFileName
  , ioeSetErrorType, ioeSetLocation, ioeSetErrorString, ioeSetHandle, ioeSetFileName
  ) where

import Control.Exception.Base
import GHC.Base ((<|>))
import GHC.IO.Exception
import Prelude
import System.IO (Handle)

-- | An error of a kind, with a location and perhaps a handle and a path.
mkIOError :: IOErrorType -> String -> Maybe Handle -> Maybe FilePath -> IOError
mkIOError kind location handle' path = IOError handle' kind location "" Nothing path

-- | Sets the location of an error, and its handle and path if they are given.
annotateIOError :: IOError -> String -> Maybe Handle -> Maybe FilePath -> IOError
annotateIOError e location handle' path =
  e {ioe_location = location, ioe_handle = handle' <|> ioe_handle e, ioe_filename = path <|> ioe_filename e}

-- | Handles I/O errors.
catchIOError :: IO a -> (IOError -> IO a) -> IO a
catchIOError = catch

-- | The result of an action, or its I/O error.
tryIOError :: IO a -> IO (Either IOError a)
tryIOError = try

-- | Changes the I/O errors of an action.
modifyIOError :: (IOError -> IOError) -> IO a -> IO a
modifyIOError f action = action `catch` (ioError . f)

-- | The kinds of error.
alreadyExistsErrorType, doesNotExistErrorType, alreadyInUseErrorType, fullErrorType,
  eofErrorType, illegalOperationErrorType, permissionErrorType, userErrorType,
  resourceVanishedErrorType :: IOErrorType
alreadyExistsErrorType = AlreadyExists
doesNotExistErrorType = NoSuchThing
alreadyInUseErrorType = ResourceBusy
fullErrorType = ResourceExhausted
eofErrorType = EOF
illegalOperationErrorType = IllegalOperation
permissionErrorType = PermissionDenied
userErrorType = UserError
resourceVanishedErrorType = ResourceVanished

-- | Tests of a kind.
isAlreadyExistsErrorType, isDoesNotExistErrorType, isAlreadyInUseErrorType, isFullErrorType,
  isEOFErrorType, isIllegalOperationErrorType, isPermissionErrorType, isUserErrorType,
  isResourceVanishedErrorType
  :: IOErrorType -> Bool
isAlreadyExistsErrorType = (== AlreadyExists)
isDoesNotExistErrorType = (== NoSuchThing)
isAlreadyInUseErrorType = (== ResourceBusy)
isFullErrorType = (== ResourceExhausted)
isEOFErrorType = (== EOF)
isIllegalOperationErrorType = (== IllegalOperation)
isPermissionErrorType = (== PermissionDenied)
isUserErrorType = (== UserError)
isResourceVanishedErrorType = (== ResourceVanished)

-- | Tests of the kind of an error.
isAlreadyExistsError, isDoesNotExistError, isAlreadyInUseError, isFullError, isEOFError,
  isIllegalOperation, isPermissionError, isUserError, isResourceVanishedError :: IOError -> Bool
isAlreadyExistsError = isAlreadyExistsErrorType . ioe_type
isDoesNotExistError = isDoesNotExistErrorType . ioe_type
isAlreadyInUseError = isAlreadyInUseErrorType . ioe_type
isFullError = isFullErrorType . ioe_type
isEOFError = isEOFErrorType . ioe_type
isIllegalOperation = isIllegalOperationErrorType . ioe_type
isPermissionError = isPermissionErrorType . ioe_type
isUserError = isUserErrorType . ioe_type
isResourceVanishedError = isResourceVanishedErrorType . ioe_type

-- | The kind of an error.
ioeGetErrorType :: IOError -> IOErrorType
ioeGetErrorType = ioe_type

-- | Where an error arose; and the message of a user error, or the name of any other kind.
ioeGetLocation, ioeGetErrorString :: IOError -> String
ioeGetLocation = ioe_location
ioeGetErrorString e = if isUserError e then ioe_description e else show (ioe_type e)

-- | The handle that an error concerns.
ioeGetHandle :: IOError -> Maybe Handle
ioeGetHandle = ioe_handle

-- | The path that an error concerns.
ioeGetFileName :: IOError -> Maybe FilePath
ioeGetFileName = ioe_filename

-- | Replaces the kind.
ioeSetErrorType :: IOError -> IOErrorType -> IOError
ioeSetErrorType e kind = e {ioe_type = kind}

-- | Replaces the location, the description or the path.
ioeSetLocation, ioeSetErrorString, ioeSetFileName :: IOError -> String -> IOError
ioeSetLocation e location = e {ioe_location = location}
ioeSetErrorString e description = e {ioe_description = description}
ioeSetFileName e path = e {ioe_filename = Just path}

-- | Replaces the handle.
ioeSetHandle :: IOError -> Handle -> IOError
ioeSetHandle e handle' = e {ioe_handle = Just handle'}
