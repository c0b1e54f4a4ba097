-- | Writing to a monoid, in constant space.
module Control.Monad.Writer.CPS (module Exported) where

import Control.Monad.Trans as Exported
import Control.Monad.Trans.Writer.CPS as Exported
  (Writer, WriterT, execWriter, execWriterT, mapWriter, mapWriterT, runWriter)
import Control.Monad.Writer.Class as Exported
