//! A board as it was given: which list, in which form.

use std::sync::Arc;

use crate::model::{Form, List, ParamValue, Params};

/// The parameters that can hold a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardForm {
    Root,
    Heap,
    Edges,
    Parents,
    Grid,
}

impl BoardForm {
    const ALL: [Self; 5] = [Self::Root, Self::Heap, Self::Edges, Self::Parents, Self::Grid];

    pub fn name(self) -> &'static str {
        ["root", "heap", "edges", "parents", "grid"][self as usize]
    }
}

#[derive(Clone, Debug)]
pub struct Given {
    pub form: BoardForm,
    pub list: Arc<List>,
}

impl Given {
    pub fn among(params: &Params) -> Option<Self> {
        BoardForm::ALL.into_iter().find_map(|form| {
            let list = match params.get(form.name())? {
                ParamValue(Form::Size(size)) => Arc::new(size.to_vec().into()),
                value => value.items()?.clone(),
            };
            Some(Self { form, list })
        })
    }

    pub fn pairs(&self) -> &[[i64; 2]] {
        self.list.numbers().as_chunks().0
    }

    pub fn value(&self) -> ParamValue {
        match self.form {
            BoardForm::Edges => ParamValue(Form::Pairs(self.list.clone())),
            BoardForm::Grid => ParamValue(Form::Size(self.pairs()[0])),
            BoardForm::Parents if self.list.has_gaps() => {
                Vec::from_iter(self.list.iter().map(|parent| parent.unwrap_or(-1))).into()
            }
            _ => ParamValue(Form::List(self.list.clone())),
        }
    }
}
