CREATE TABLE `assumptions` (
	`workspace_id` integer NOT NULL,
	`desk` text NOT NULL,
	`body` text NOT NULL,
	PRIMARY KEY(`workspace_id`, `desk`),
	FOREIGN KEY (`workspace_id`) REFERENCES `workspaces`(`id`) ON UPDATE no action ON DELETE no action
);
