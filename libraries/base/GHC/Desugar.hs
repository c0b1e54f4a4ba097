-- | Names that GHC's own translation of arrows and annotations uses.
module GHC.Desugar ((>>>), AnnotationWrapper (..), toAnnotationWrapper) where

import Control.Arrow (Arrow)
import Control.Category ((.))
import Data.Data (Data)

-- | One arrow and then another.
(>>>) :: Arrow arrow => forall a b c. arrow a b -> arrow b c -> arrow a c
first >>> second = second . first

-- | The value of an @ANN@ pragma.
data AnnotationWrapper = forall a. Data a => AnnotationWrapper a

-- | Hides the type of an annotation.
toAnnotationWrapper :: Data a => a -> AnnotationWrapper
toAnnotationWrapper = AnnotationWrapper
