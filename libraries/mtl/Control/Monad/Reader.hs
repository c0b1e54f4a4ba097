-- | Reading an environment.
module Control.Monad.Reader (module Exported) where

import Control.Monad.Reader.Class as Exported
import Control.Monad.Trans as Exported
import Control.Monad.Trans.Reader as Exported
  (Reader, ReaderT (..), mapReader, mapReaderT, runReader, withReader, withReaderT)
