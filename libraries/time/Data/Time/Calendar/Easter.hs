-- | The date of Easter.
module Data.Time.Calendar.Easter
  (sundayAfter, orthodoxPaschalMoon, orthodoxEaster, gregorianPaschalMoon, gregorianEaster) where

import Data.Time.Calendar
import Data.Time.Calendar.Julian (fromJulian)
import Prelude

-- | The first Sunday strictly after a day.
sundayAfter :: Day -> Day
sundayAfter = firstDayOfWeekOnAfter Sunday . succ

-- | The full moon that Easter follows, by each method.
orthodoxPaschalMoon, gregorianPaschalMoon :: Year -> Day
orthodoxPaschalMoon year = addDays (negate (epact 0 year)) (fromJulian year 4 19)
gregorianPaschalMoon year = addDays (negate adjusted) (fromGregorian year 4 19)
  where
    century = year `div` 100 + 1
    age = epact ((5 + 8 * century) `div` 25 - 3 * century `div` 4) year
    adjusted = if age == 0 || age == 1 && year `mod` 19 > 10 then age + 1 else age

epact :: Integer -> Year -> Integer
epact correction year = (14 + 11 * (year `mod` 19) + correction) `mod` 30

-- | Easter Sunday, by each method.
orthodoxEaster, gregorianEaster :: Year -> Day
orthodoxEaster = sundayAfter . orthodoxPaschalMoon
gregorianEaster = sundayAfter . gregorianPaschalMoon
