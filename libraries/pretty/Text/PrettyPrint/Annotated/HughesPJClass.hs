-- | A class for pretty printing, as 'Show' is for showing.
module Text.PrettyPrint.Annotated.HughesPJClass
  ( Pretty (..), PrettyLevel (..), prettyNormal, prettyShow, prettyParen, module Text.PrettyPrint.Annotated.HughesPJ
  ) where

import Prelude hiding ((<>))
import Text.PrettyPrint.Annotated.HughesPJ

-- | How much detail to print.
newtype PrettyLevel = PrettyLevel Int deriving (Eq, Ord, Show)

-- | The usual detail.
prettyNormal :: PrettyLevel
prettyNormal = PrettyLevel 0

-- | Values that can be laid out, at a level of detail and a precedence.
class Pretty a where
  {-# MINIMAL pPrintPrec | pPrint #-}
  pPrintPrec :: PrettyLevel -> Rational -> a -> Doc ann
  pPrintPrec _ _ = pPrint
  pPrint :: a -> Doc ann
  pPrint = pPrintPrec prettyNormal 0
  pPrintList :: PrettyLevel -> [a] -> Doc ann
  pPrintList level = brackets . fsep . punctuate comma . map (pPrintPrec level 0)

-- | The text of 'pPrint'.
prettyShow :: Pretty a => a -> String
prettyShow = render . pPrint

-- | Parentheses, if told 'True'.
prettyParen :: Bool -> Doc ann -> Doc ann
prettyParen = maybeParens

applied :: Pretty a => PrettyLevel -> Rational -> String -> a -> Doc ann
applied level context name x = maybeParens (context > 10) (text name <+> pPrintPrec level 11 x)

part :: Pretty a => PrettyLevel -> a -> Doc ann
part level = pPrintPrec level 0

tuple :: [Doc ann] -> Doc ann
tuple = parens . fsep . punctuate comma

instance Pretty Int where pPrint = int
instance Pretty Integer where pPrint = integer
instance Pretty Float where pPrint = float
instance Pretty Double where pPrint = double
instance Pretty () where pPrint = text . show
instance Pretty Bool where pPrint = text . show
instance Pretty Ordering where pPrint = text . show

instance Pretty Char where
  pPrint = char
  pPrintList _ = text . show

instance Pretty a => Pretty [a] where
  pPrintPrec level _ = pPrintList level

instance Pretty a => Pretty (Maybe a) where
  pPrintPrec level context = maybe (text "Nothing") (applied level context "Just")

instance (Pretty a, Pretty b) => Pretty (Either a b) where
  pPrintPrec level context = either (applied level context "Left") (applied level context "Right")

instance (Pretty a, Pretty b) => Pretty (a, b) where
  pPrintPrec level _ (a, b) = tuple [part level a, part level b]

instance (Pretty a, Pretty b, Pretty c) => Pretty (a, b, c) where
  pPrintPrec level _ (a, b, c) = tuple [part level a, part level b, part level c]

instance (Pretty a, Pretty b, Pretty c, Pretty d) => Pretty (a, b, c, d) where
  pPrintPrec level _ (a, b, c, d) = tuple [part level a, part level b, part level c, part level d]

instance (Pretty a, Pretty b, Pretty c, Pretty d, Pretty e) => Pretty (a, b, c, d, e) where
  pPrintPrec level _ (a, b, c, d, e) = tuple [part level a, part level b, part level c, part level d, part level e]

instance (Pretty a, Pretty b, Pretty c, Pretty d, Pretty e, Pretty f) => Pretty (a, b, c, d, e, f) where
  pPrintPrec level _ (a, b, c, d, e, f) = tuple [part level a, part level b, part level c, part level d, part level e, part level f]

instance (Pretty a, Pretty b, Pretty c, Pretty d, Pretty e, Pretty f, Pretty g) =>
  Pretty (a, b, c, d, e, f, g) where
  pPrintPrec level _ (a, b, c, d, e, f, g) = tuple [part level a, part level b, part level c, part level d, part level e, part level f, part level g]

instance (Pretty a, Pretty b, Pretty c, Pretty d, Pretty e, Pretty f, Pretty g, Pretty h) =>
  Pretty (a, b, c, d, e, f, g, h) where
  pPrintPrec level _ (a, b, c, d, e, f, g, h) = tuple [part level a, part level b, part level c, part level d, part level e, part level f, part level g, part level h]
