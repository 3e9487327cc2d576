import { StrictMode, useState } from "react";
import { createRoot } from "react-dom/client";
import "skerry-table";
import type { GameRecord } from "skerry-table";
import type {} from "skerry-table/react";

/** It hands each record back, and makes new arrays and objects at each render, as React apps do. */
function App() {
    const [record, setRecord] = useState<GameRecord>();
    return (
        <>
            <output>{record?.moves.length}</output>
            <skerry-table
                server={location.hash.slice(1)}
                game="1001-islands"
                seats={["human", "human", "human"]}
                options={{ pairs: "roc_and_egg" }}
                record={record}
                onskerry-change={({ detail }) => setRecord(detail.record)}
            />
        </>
    );
}

// @ts-expect-error
export const mistake = <skerry-table seats={3} />;

createRoot(document.getElementById("app")!).render(
    <StrictMode>
        <App />
    </StrictMode>,
);
