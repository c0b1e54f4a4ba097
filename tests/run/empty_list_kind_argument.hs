{-# LANGUAGE DataKinds #-}
import Data.Typeable

main = print (typeRep (Proxy @('[] @Ordering)) == typeRep (Proxy @('[] :: [Ordering])), typeRep (Proxy @('[] @Ordering)) == typeRep (Proxy @('[] @Char)))
