-- | Writing to a monoid, strictly.
module Control.Monad.Writer.Strict (module Exported) where

import Control.Monad.Trans as Exported
import Control.Monad.Trans.Writer.Strict as Exported
  (Writer, WriterT (..), execWriter, execWriterT, mapWriter, mapWriterT, runWriter)
import Control.Monad.Writer.Class as Exported
