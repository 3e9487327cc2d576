<script setup lang="ts">
import { ref } from "vue";
import "skerry-table";
import type { GameRecord } from "skerry-table";
import type {} from "skerry-table/vue";

const server = location.hash.slice(1);
const record = ref<GameRecord>();
</script>

<template>
    <output>{{ record?.moves.length }}</output>
    <skerry-table
        :server="server"
        game="1001-islands"
        :seats="['human', 'human', 'human']"
        :options="{ pairs: 'roc_and_egg' }"
        :record="record"
        @skerry-change="record = $event.detail.record"
    />
    <!-- @vue-expect-error -->
    <skerry-table v-if="false" :seats="3" />
</template>
