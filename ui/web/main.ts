// The page looks for its transport as it loads, so that comes first.
import "./bridge";
import "../src/main";
