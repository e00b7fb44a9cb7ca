import { Container, type Texture } from "pixi.js";
import { has } from "../../shared/creature/conditions.ts";
import { type Id, lookUp, type Point } from "../../shared/model/basics.ts";
import type { Creature } from "../../shared/model/creature.ts";
import { selected } from "../table/screen.ts";
import { view } from "../table/session.ts";
import { middleOf, replaceChildren } from "./drawing.ts";
import type { IconMaker } from "./icon-textures.ts";
import type { Layer } from "./layer.ts";
import { PortraitTextures } from "./portrait-textures.ts";
import { heightInStack, isCoveredBy } from "./stacking.ts";
import { drawCaptions, drawToken, heightOfState } from "./token.ts";

/** A creature's place on the board, which outlasts each redrawing of it. */
export class Piece {
  readonly body = new Container();
  readonly name = new Container();
  creature: Creature | undefined;
  isSelected = false;
  portrait: Texture | undefined;
  /** Walks being animated. Until they end, the piece is not where the table says it is. */
  walks = 0;

  moveTo([x, y]: Point): void {
    if (this.body.destroyed) return;
    this.body.position.set(x, y);
    this.name.position.set(x, y);
  }

  settle(): void {
    if (this.creature && this.walks === 0) this.moveTo(middleOf(this.creature.at, this.creature.size));
  }
}

export class TokenLayer implements Layer {
  readonly #bodies = new Container({ sortableChildren: true });
  readonly #names = new Container();
  readonly #icon: IconMaker;
  readonly #portraits = new PortraitTextures();
  readonly display = new Container({ children: [this.#bodies, this.#names] });
  readonly pieces = new Map<Id, Piece>();

  constructor(icon: IconMaker) {
    this.#icon = icon;
  }

  draw(): void {
    const { creatures, resolving } = view.value;
    const actor = lookUp(creatures, resolving?.actor);
    const everyone = Object.values(creatures);
    for (const creature of everyone) {
      const { body, name } = this.#update(creature, creature === selected.value);
      body.zIndex = heightInStack(creature, actor);
      name.visible = !isCoveredBy(creature, actor);
      const [, state] = name.children;
      if (state) state.y = heightOfState(creature, everyone);
    }
    for (const [id, { body, name }] of this.pieces) {
      if (id in creatures) continue;
      body.destroy({ children: true, context: true });
      name.destroy({ children: true, context: true });
      this.pieces.delete(id);
    }
  }

  #update(creature: Creature, isSelected: boolean): Piece {
    const piece = this.pieces.get(creature.id) ?? this.#add(creature.id);
    const portrait = this.#portraits.of(creature.portrait);
    if (piece.creature === creature && piece.isSelected === isSelected && piece.portrait === portrait) return piece;
    const isDead = has(creature, "dead");
    replaceChildren(piece.body, [drawToken(creature, isSelected, this.#icon, portrait)]);
    replaceChildren(piece.name, isDead ? [] : drawCaptions(creature));
    piece.creature = creature;
    piece.isSelected = isSelected;
    piece.portrait = portrait;
    piece.settle();
    return piece;
  }

  #add(id: Id): Piece {
    const piece = new Piece();
    this.#bodies.addChild(piece.body);
    this.#names.addChild(piece.name);
    this.pieces.set(id, piece);
    return piece;
  }
}
