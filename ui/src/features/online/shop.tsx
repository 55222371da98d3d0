import "./shop.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { LookSlot, ShopOffer } from "../../bindings";
import { Button } from "../../kit/controls";
import { Choice } from "../../kit/fields";
import { open } from "../../kit/layers";
import { t } from "../../strings";
import { OnBoard, Preview } from "./preview";
import { online, request, requestQuietly } from "./request";
import { closeWith, Dolla, OnlineSheet } from "./sheet";

export function ShopSheet(): JSX.Element | null {
  const [slot, setSlot] = useState<LookSlot>("board");
  useEffect(() => void requestQuietly({ kind: "shopOpened" }), []);
  const { account, server } = online.value;
  if (!account) return null;
  const offers = server?.shop.filter((offer) => offer.slot === slot) ?? [];
  const footer = (
    <>
      <p class="note foot-note">
        {t("shop-earning", { daily: server?.dailyBonus ?? 0, win: server?.winReward ?? 0 })}
      </p>
      <Dolla amount={account.dolla} />
    </>
  );
  return (
    <OnlineSheet title={t("shop")} size="wide" footer={footer}>
      <Choice
        label={t("shop-looks")}
        value={slot}
        options={["board", "pearls", "portrait"] as const}
        name={(slot) => t("look-slot", { slot })}
        onChange={setSlot}
      />
      <div key={slot} class={`board-cards shelf-${slot}`}>
        {[null, ...offers].map((offer) => {
          const look = offer?.look ?? null;
          const forSale = offer && !account.looks.includes(offer.look);
          const worn = account.outfit[slot] === look;
          return (
            <button
              type="button"
              key={look}
              class="card board-card"
              aria-current={worn}
              onClick={() =>
                forSale ? open(<BuySheet {...offer} />) : request({ kind: "wear", slot, look })
              }
            >
              <Preview slot={slot} look={look} />
              <b>{t("name-of-look", { look: look ?? "standard" })}</b>
              {forSale ? (
                <Dolla amount={offer.price} />
              ) : (
                <span class="board-target">{t(worn ? "look-worn" : "look-wear")}</span>
              )}
            </button>
          );
        })}
      </div>
    </OnlineSheet>
  );
}

function BuySheet({ look, slot, price: listed }: ShopOffer): JSX.Element {
  const dolla = online.value.account?.dolla ?? 0;
  const price = online.value.server?.shop.find((offer) => offer.look === look)?.price ?? listed;
  // It can be paid for and still not be worn, if the connection failed in between.
  const owned = online.value.account?.looks.includes(look);
  const buy = async () => {
    const bought = owned || (await request({ kind: "buy", look, price }));
    if (bought && (await request({ kind: "wear", slot, look }))) closeWith(t("buy-done", { look }));
  };
  const footer = owned ? (
    <>
      <p class="note foot-note">{t("buy-owned", { look })}</p>
      <Button kind="primary" label={t("look-wear")} onPress={buy} />
    </>
  ) : (
    <>
      <p class="note foot-note">
        {dolla < price
          ? t("buy-short", { amount: price - dolla })
          : t("buy-leaves", { amount: dolla - price })}
      </p>
      <Button kind="primary" label={t("buy", { price })} disabled={dolla < price} onPress={buy} />
    </>
  );
  return (
    <OnlineSheet title={t("name-of-look", { look })} footer={footer}>
      <div class="profile">
        <Preview slot={slot} look={look} />
        {slot === "pearls" && <OnBoard slot={slot} look={look} />}
        <Dolla amount={price} />
      </div>
      <p>{t("look-about", { slot })}</p>
      <p class="note">{t("buy-terms")}</p>
    </OnlineSheet>
  );
}
