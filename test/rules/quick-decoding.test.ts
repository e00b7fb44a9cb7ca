import { Decoder, Encoder, getRawChangesCallback } from "@colyseus/schema";
import { expect, test } from "vitest";
import { AudienceNode, CreatureNode } from "../../shared/protocol/synced.ts";

function linked() {
  const sent = new AudienceNode();
  const [encoder, decoder] = [new Encoder(sent), new Decoder(new AudienceNode())];
  function patch(change) {
    change(sent);
    decoder.decode(encoder.encode());
    encoder.discardChanges();
    expect(decoder.state.toJSON()).toEqual(sent.toJSON());
  }
  return { patch, decoder };
}

test("a client reads back texts that are set, changed and cleared, among fields of other kinds", () => {
  const { patch } = linked();
  patch((node) => {
    node.creatures.set("ada", Object.assign(new CreatureNode(), { name: "Adá 🜁", hp: "12" }));
    node.fields.set("name", "Hulk");
    node.news = "x".repeat(300);
  });
  patch((node) => {
    Object.assign(node.creatures.get("ada"), { name: undefined, hp: "7" });
    node.news = "";
  });
  patch((node) => node.creatures.delete("ada"));
});

test("a client that asks Colyseus for callbacks hears of each text", () => {
  const { patch, decoder } = linked();
  const heard = [];
  getRawChangesCallback(decoder, (changes) => heard.push(...changes));
  patch((node) => Object.assign(node, { news: "one" }));
  expect(heard).toContainEqual(expect.objectContaining({ field: "news", value: "one" }));
});
