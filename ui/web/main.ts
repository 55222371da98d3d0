// The page looks for its transport as it loads, so that comes first.
import "./bridge";
import "../src/main";
import { FEATURES } from "../src/features";
import { provideFeatures } from "../src/play/feature";
import { holdFirstBoard } from "./bridge";
import { browser } from "./browser";
import { followLinks } from "./links";
import { keepCurrent } from "./offline";

provideFeatures([...FEATURES, browser]);
holdFirstBoard(followLinks());
keepCurrent();
