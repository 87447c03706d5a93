//! What earlier instructions say about an ID, kept in the caller's space.

use super::ErrorKind;
use crate::spirv::InstructionSet;

#[derive(Clone, Copy)]
pub(super) enum Definition {
    /// With the index of the first word of its `OpTypeInt` or `OpTypeFloat`.
    NumberType(usize),
    /// A value of that type.
    Number(usize),
    Import(Import),
}

#[derive(Clone, Copy)]
pub(super) struct Import {
    pub(super) set: Option<InstructionSet>,
    /// All operands of such a set are IDs, and an instruction may have more than its grammar lists.
    pub(super) is_non_semantic: bool,
}

/// Two bits say which it is, and 0 stands for no definition. A module has fewer than 2^30 words.
impl Definition {
    #[inline]
    fn pack(self) -> u32 {
        match self {
            Self::NumberType(index) => (index as u32) << 2 | 1,
            Self::Number(index) => (index as u32) << 2 | 2,
            Self::Import(Import {
                set,
                is_non_semantic,
            }) => {
                let set = set.map_or(0, |set| set.to_u32() + 1);
                set << 3 | u32::from(is_non_semantic) << 2 | 3
            }
        }
    }

    #[inline]
    fn unpack(packed: u32) -> Option<Self> {
        Some(match packed & 3 {
            0 => return None,
            1 => Self::NumberType(packed as usize >> 2),
            2 => Self::Number(packed as usize >> 2),
            _ => Self::Import(Import {
                set: (packed >> 3)
                    .checked_sub(1)
                    .and_then(InstructionSet::from_u32),
                is_non_semantic: packed & 4 != 0,
            }),
        })
    }
}

/// A node of the tree is an ID, its definition, and the offsets of two children. 0 is no child.
const NODE_WORDS: usize = 4;

/// Small IDs index a table. The others go in a tree that branches on their bits.
///
/// A hash table would let a crafted module take quadratic time. The tree is at most 33 nodes deep.
pub(super) struct Definitions<'s> {
    table: &'s mut [u32],
    tree: &'s mut [u32],
    tree_len: usize,
    has_lost_some: bool,
}

impl<'s> Definitions<'s> {
    /// An instruction that is worth remembering has at least three words.
    pub(super) fn space_needed(bound: u32, words: usize) -> usize {
        (bound as usize).min(words / 2) + words / 3 * NODE_WORDS
    }

    pub(super) fn new(space: &'s mut [u32], bound: u32, words: usize) -> Self {
        // Space that is known to be enough keeps its room for the tree.
        let most = if space.len() < Self::space_needed(bound, words) {
            space.len()
        } else {
            words / 2
        };
        let (table, tree) = space.split_at_mut(most.min(bound as usize));
        table.fill(0);
        Self {
            table,
            tree,
            tree_len: 0,
            has_lost_some: false,
        }
    }

    #[inline]
    pub(super) fn get(&self, id: u32) -> Option<Definition> {
        Definition::unpack(match self.table.get(id as usize) {
            Some(&packed) => packed,
            None => self.tree[self.search(id).ok()? + 1],
        })
    }

    /// The cause of an error, where an ID has no fitting definition.
    pub(super) fn blame(&self, undeclared: ErrorKind) -> ErrorKind {
        if self.has_lost_some {
            ErrorKind::OutOfSpace
        } else {
            undeclared
        }
    }

    #[inline]
    pub(super) fn set(&mut self, id: u32, definition: Definition) {
        match self.table.get_mut(id as usize) {
            Some(slot) => *slot = definition.pack(),
            None => self.set_in_tree(id, definition.pack()),
        }
    }

    fn set_in_tree(&mut self, id: u32, packed: u32) {
        let end = self.tree_len;
        match (self.search(id), self.tree.get_mut(end..end + NODE_WORDS)) {
            (Ok(node), _) => self.tree[node + 1] = packed,
            (Err(link), Some(node)) => {
                node.copy_from_slice(&[id, packed, 0, 0]);
                if let Some(link) = link {
                    self.tree[link] = end as u32;
                }
                self.tree_len += NODE_WORDS;
            }
            (Err(_), None) => self.has_lost_some = true,
        }
    }

    /// The offset of the ID's node, or else of the link that would lead to it. An empty tree has no link.
    fn search(&self, id: u32) -> Result<usize, Option<usize>> {
        if self.tree_len == 0 {
            return Err(None);
        }
        let mut node = 0;
        let mut bits = id;
        while self.tree[node] != id {
            let link = node + 2 + (bits & 1) as usize;
            node = self.tree[link] as usize;
            bits >>= 1;
            if node == 0 {
                return Err(Some(link));
            }
        }
        Ok(node)
    }
}
