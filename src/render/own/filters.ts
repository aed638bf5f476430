// pixi gives this entry no types, so it can only be imported for its effect.
import 'pixi.js/filters';
