-- | Directed graphs, after King and Launchbury's "Structuring Depth-First Search Algorithms in Haskell".
module Data.Graph
  ( Graph, Bounds, Edge, Vertex, Table, graphFromEdges, graphFromEdges', buildG
  , vertices, edges, outdegree, indegree, transposeG
  , dfs, dff, topSort, reverseTopSort, components, scc, bcc, reachable, path
  , SCC (..), stronglyConnComp, stronglyConnCompR, flattenSCC, flattenSCCs, Tree (Node), Forest
  ) where

import Control.DeepSeq (NFData (..))
import Control.Monad.ST
import Data.Array
import Data.Array.ST (STUArray, newArray, readArray, writeArray)
import Data.Data (Data)
import Data.Foldable (toList)
import Data.Functor.Classes
import Data.List (sortOn)
import Data.Map qualified as Map
import Data.Maybe (mapMaybe)
import Data.Tree
import GHC.Generics (Generic, Generic1)
import Language.Haskell.TH.Syntax.Lift (Lift)
import Prelude

-- | A vertex.
type Vertex = Int

-- | A value for each vertex.
type Table a = Array Vertex a

-- | The successors of each vertex.
type Graph = Array Vertex [Vertex]

-- | An edge from the first vertex to the second.
type Edge = (Vertex, Vertex)

-- | The least and the greatest vertex.
type Bounds = (Vertex, Vertex)

-- | The graph with some edges.
buildG :: Bounds -> [Edge] -> Graph
buildG = accumArray (flip (:)) []

-- | The graph of some nodes, each with a key and the keys of its successors, of which unknown ones are
-- ignored. Also gives the node of a vertex, and the vertex of a key.
graphFromEdges :: Ord key => [(node, key, [key])] -> (Graph, Vertex -> (node, key, [key]), key -> Maybe Vertex)
graphFromEdges nodes = (fmap (\(_, _, keys) -> mapMaybe vertexOf keys) table, (table !), vertexOf)
  where
    table = listArray (0, length nodes - 1) (sortOn (\(_, key, _) -> key) nodes)
    numbers = Map.fromAscList [(key, vertex) | (vertex, (_, key, _)) <- assocs table]
    vertexOf = (`Map.lookup` numbers)

-- | 'graphFromEdges' without the vertex of a key.
graphFromEdges' :: Ord key => [(node, key, [key])] -> (Graph, Vertex -> (node, key, [key]))
graphFromEdges' nodes = let (graph, nodeOf, _) = graphFromEdges nodes in (graph, nodeOf)

-- | All the vertices; and all of them with each before, or after, those that it leads to.
vertices, topSort, reverseTopSort :: Graph -> [Vertex]
vertices = indices
topSort = reverse . reverseTopSort
reverseTopSort graph = foldr finished [] (dff graph)
  where
    finished (Node vertex children) later = foldr finished (vertex : later) children

-- | All the edges.
edges :: Graph -> [Edge]
edges graph = [(from, to) | (from, successors) <- assocs graph, to <- successors]

-- | How many edges leave each vertex, and how many reach it.
outdegree, indegree :: Graph -> Array Vertex Int
outdegree = fmap length
indegree graph = accumArray (+) 0 (bounds graph) [(to, 1) | (_, to) <- edges graph]

-- | Reverses every edge.
transposeG :: Graph -> Graph
transposeG graph = buildG (bounds graph) [(to, from) | (from, to) <- edges graph]

-- | The trees of a depth-first search from some vertices in turn.
dfs :: Graph -> [Vertex] -> [Tree Vertex]
dfs graph roots = runST (newArray (bounds graph) False >>= (`search` roots))
  where
    search :: STUArray s Vertex Bool -> [Vertex] -> ST s [Tree Vertex]
    search _ [] = pure []
    search seen (vertex : others) = readArray seen vertex >>= \visited ->
      if visited
        then search seen others
        else do
          writeArray seen vertex True
          children <- search seen (graph ! vertex)
          (Node vertex children :) <$> search seen others

-- | A search from every vertex; the connected components, whatever the directions; and the strongly connected
-- ones, each after those that it leads to.
dff, components, scc :: Graph -> [Tree Vertex]
dff graph = dfs graph (vertices graph)
components graph = dff (buildG (bounds graph) (edges graph ++ [(to, from) | (from, to) <- edges graph]))
scc graph = dfs graph (topSort (transposeG graph))

-- | The biconnected components of an undirected graph.
bcc :: Graph -> [Tree [Vertex]]
bcc graph = concatMap fromRoot forest
  where
    forest = dff graph
    order = array (bounds graph) (zip (concatMap toList forest) [0 :: Int ..])
    fromRoot (Node root children) = [Node (root : own []) (below []) | (_, own, below) <- map collect children]
    -- The earliest vertex that a subtree reaches, its vertices in this component, and the components under those.
    collect (Node vertex children) = (lowest, (vertex :) . compose owns, compose belows)
      where
        results = map collect children
        lowest = minimum (map (order !) (vertex : graph ! vertex) ++ [low | (low, _, _) <- results])
        owns = [own | (low, own, _) <- results, low < order ! vertex]
        belows =
          [if low < order ! vertex then below else (Node (vertex : own []) (below []) :) | (low, own, below) <- results]
    compose :: [a -> a] -> a -> a
    compose = foldr (.) id

-- | The vertices that one leads to, itself included.
reachable :: Graph -> Vertex -> [Vertex]
reachable graph vertex = concatMap toList (dfs graph [vertex])

-- | Whether the first vertex leads to the second.
path :: Graph -> Vertex -> Vertex -> Bool
path graph from to = to `elem` reachable graph from

-- | A strongly connected component: one vertex that is on no cycle, or vertices that all lead to each other.
data SCC vertex = AcyclicSCC vertex | CyclicSCC [vertex]
  deriving (Eq, Show, Read, Functor, Foldable, Traversable, Generic, Generic1, Data)

instance Eq1 SCC where
  liftEq equal (AcyclicSCC a) (AcyclicSCC b) = equal a b
  liftEq equal (CyclicSCC as) (CyclicSCC bs) = liftEq equal as bs
  liftEq _ _ _ = False

instance Show1 SCC where
  liftShowsPrec one _ context (AcyclicSCC vertex) = showsUnaryWith one "AcyclicSCC" context vertex
  liftShowsPrec _ several context (CyclicSCC members) = showsUnaryWith (const several) "CyclicSCC" context members

instance Read1 SCC where
  liftReadsPrec one several =
    readsData (readsUnaryWith one "AcyclicSCC" AcyclicSCC <> readsUnaryWith (const several) "CyclicSCC" CyclicSCC)

instance NFData a => NFData (SCC a) where
  rnf = rnf . flattenSCC

-- | The vertices of a component.
flattenSCC :: SCC vertex -> [vertex]
flattenSCC = toList

-- | The vertices of some components.
flattenSCCs :: [SCC a] -> [a]
flattenSCCs = concatMap toList

-- | The strongly connected components of some nodes, each after those that it leads to.
stronglyConnComp :: Ord key => [(node, key, [key])] -> [SCC node]
stronglyConnComp = map (fmap (\(node, _, _) -> node)) . stronglyConnCompR

-- | 'stronglyConnComp' that keeps the keys.
stronglyConnCompR :: Ord key => [(node, key, [key])] -> [SCC (node, key, [key])]
stronglyConnCompR nodes = map (fmap nodeOf . classify) (scc graph)
  where
    (graph, nodeOf) = graphFromEdges' nodes
    classify (Node vertex []) | vertex `notElem` graph ! vertex = AcyclicSCC vertex
    classify tree = CyclicSCC (toList tree)

deriving instance Lift vertex => Lift (SCC vertex)
