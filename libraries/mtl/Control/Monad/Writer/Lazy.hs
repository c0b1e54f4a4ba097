-- | Writing to a monoid, lazily.
module Control.Monad.Writer.Lazy (module Exported) where

import Control.Monad.Trans as Exported
import Control.Monad.Trans.Writer.Lazy as Exported
  (Writer, WriterT (..), execWriter, execWriterT, mapWriter, mapWriterT, runWriter)
import Control.Monad.Writer.Class as Exported
