mod coach;
mod endings;
