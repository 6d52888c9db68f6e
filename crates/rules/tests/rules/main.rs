mod cases;
mod expected_values;
mod house_rules;
mod properties;
