mod cases;
mod expected_values;
mod properties;
