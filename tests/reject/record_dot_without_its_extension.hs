module Pet where

data Pet = Pet {name :: String}

greeting :: Pet -> String
greeting pet = pet.name
