CREATE TABLE `memberships` (
	`user_id` text NOT NULL,
	`workspace_id` integer NOT NULL,
	`role` text NOT NULL,
	PRIMARY KEY(`user_id`, `workspace_id`),
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`workspace_id`) REFERENCES `workspaces`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `attachments` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`record_id` integer NOT NULL,
	`name` text NOT NULL,
	`type` text NOT NULL,
	`size` integer NOT NULL,
	`sha256` text NOT NULL,
	`actor` text NOT NULL,
	`at` integer NOT NULL,
	`bytes` blob NOT NULL,
	FOREIGN KEY (`record_id`) REFERENCES `records`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `attachments_by_record` ON `attachments` (`record_id`);--> statement-breakpoint
CREATE TABLE `closed_records` (
	`fingerprint` text NOT NULL,
	`record_id` integer NOT NULL,
	`version` integer,
	`state` text NOT NULL,
	PRIMARY KEY(`fingerprint`, `record_id`)
);
--> statement-breakpoint
CREATE INDEX `closed_by_record` ON `closed_records` (`record_id`);--> statement-breakpoint
CREATE TABLE `closings` (
	`id` integer PRIMARY KEY NOT NULL,
	`workspace_id` integer NOT NULL,
	`desk` text NOT NULL,
	`month` text NOT NULL,
	`actor` text NOT NULL,
	`at` integer NOT NULL,
	`records` integer NOT NULL,
	`fingerprint` text NOT NULL,
	`reopened_by` text,
	`reopened_at` integer,
	`reopen_reason` text,
	`carried` text NOT NULL,
	FOREIGN KEY (`workspace_id`) REFERENCES `workspaces`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `closings_by_month` ON `closings` (`workspace_id`,`desk`,`month`);--> statement-breakpoint
CREATE TABLE `pack_parts` (
	`fingerprint` text NOT NULL,
	`place` integer NOT NULL,
	`at` integer NOT NULL,
	`bytes` blob NOT NULL,
	PRIMARY KEY(`fingerprint`, `place`)
);
--> statement-breakpoint
CREATE TABLE `rule_candidates` (
	`record_id` integer PRIMARY KEY NOT NULL,
	`workspace_id` integer NOT NULL,
	`desk` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `rule_candidates_by_desk` ON `rule_candidates` (`workspace_id`,`desk`);--> statement-breakpoint
CREATE TABLE `suggestions` (
	`record_id` integer PRIMARY KEY NOT NULL,
	`workspace_id` integer NOT NULL,
	`desk` text NOT NULL,
	`code` text,
	`sums` text NOT NULL,
	`answer` text NOT NULL,
	`clean` integer NOT NULL,
	`verdict` text,
	`event_id` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `suggestions_by_desk` ON `suggestions` (`workspace_id`,`desk`,`event_id`);--> statement-breakpoint
ALTER TABLE `records` ADD `month` text;--> statement-breakpoint
ALTER TABLE `records` ADD `assignee` text;--> statement-breakpoint
ALTER TABLE `records` ADD `approved_by` text;--> statement-breakpoint
ALTER TABLE `records` ADD `approved_at` integer;--> statement-breakpoint
ALTER TABLE `records` ADD `spot_check` text;--> statement-breakpoint
CREATE INDEX `records_by_month` ON `records` (`workspace_id`,`desk`,`month`,`status`,`version`);--> statement-breakpoint
CREATE INDEX `records_by_assignee` ON `records` (`workspace_id`,`desk`,`status`,`assignee`) WHERE "records"."assignee" is not null;--> statement-breakpoint
UPDATE `records` SET `month` = substr(coalesce(CASE WHEN `sequence` GLOB '[12]*' THEN `sequence` END, `date`, date(`created_at` / 1000, 'unixepoch')), 1, 7);--> statement-breakpoint
-- An alert's month goes by the policy's time zone, which matters only at a month's edge.
INSERT OR IGNORE INTO `stale_records` (`record_id`, `workspace_id`, `desk`)
SELECT `id`, `workspace_id`, `desk` FROM `records`
WHERE `desk` = 'alerts' AND `status` IN ('waiting', 'flagged', 'confirmed', 'resolved') AND substr(`sequence`, 9, 2) NOT BETWEEN '02' AND '27';
